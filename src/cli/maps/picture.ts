import { GameError, type Rect, rect, union } from 'oraksil';
import { gridBox, type MapLayer, type MapProject, type TileMap } from 'oraksil/parts';
import { PNG } from 'pngjs';
import { blendTile } from '../../parts/maps/blend.ts';
import { visitVisibleTiles } from '../../parts/maps/visible-tiles.ts';
import { toRgba } from '../../parts/sheets/packed.ts';

/** 256 MB of memory. */
const MOST_PIXELS = 8192 * 8192;

/** The map's box. Tiled makes room for each layer's offset too, and LDtk does not. */
export function pictureArea(editor: MapProject['editor'], map: TileMap): Rect {
  let area: Rect = map;
  for (const layer of editor === 'Tiled' ? Object.values(map.layers) : []) {
    if (layer.kind === 'tiles') area = union(area, gridBox(layer));
    else if (layer.kind === 'image') area = union(area, rect(map.x + layer.x, map.y + layer.y, map.width, map.height));
  }
  const [x, y] = [Math.floor(area.x), Math.floor(area.y)];
  return rect(x, y, Math.ceil(area.x + area.width) - x, Math.ceil(area.y + area.height) - y);
}

/** A level's visible tile and image layers at tick 0, with no parallax. Its background, colour or image, is left clear. */
export function drawLevel(editor: MapProject['editor'], map: TileMap): PNG {
  const layers = map.layerOrder
    .map((key) => map.layers[key] as MapLayer)
    .filter(({ visible, kind }) => visible && (kind === 'tiles' || (kind === 'image' && editor === 'Tiled')));
  const area = pictureArea(editor, map);
  const { width, height } = area;
  if (!(width * height > 0 && width * height <= MOST_PIXELS)) {
    throw new GameError(`The picture would be ${width}×${height}. It must have from 1 to 8192×8192 pixels in all.`);
  }
  const canvas = { width, height, data: new Uint32Array(width * height) };
  for (const layer of layers) visitVisibleTiles(layer, area, 0, (tile) => blendTile(canvas, area.x, area.y, tile));
  return Object.assign(new PNG(), { width, height, data: Buffer.from(toRgba(canvas)) });
}
