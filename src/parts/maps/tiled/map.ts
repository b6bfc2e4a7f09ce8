import { GameError, type Rect, rect, union } from 'oraksil';
import { quote } from '../../../core/errors.ts';
import { TILE_SHAPES, type TileShapeName } from '../../tiles/grid.ts';
import { layerFields } from '../layer-list.ts';
import { chosenShape, shapesAndIds } from '../layer-shapes.ts';
import type { ImageLayer, MapLayer, TileLayer } from '../map.ts';
import { checked, type MapProject, type MapSource, readColour, withLocation } from '../source.ts';
import { type FlatLayer, flatLayers } from './layer-tree.ts';
import { loadTemplates, readObject } from './objects.ts';
import { readProject } from './project.ts';
import { readProperties } from './properties.ts';
import { type Chunk, MAP, type TiledLayer, type TiledMap } from './schema.ts';
import { decodeTiles } from './tile-data.ts';
import { loadTileSet, readImage, type TiledReading } from './tile-sets.ts';

/** A layer of a finite map is one chunk. */
function chunksOf(map: TiledMap, { chunks, data, width = map.width, height = map.height }: TiledLayer): Chunk[] {
  const isBlank = data === undefined || (typeof data === 'string' ? data.trim() : data).length === 0;
  return chunks ?? (isBlank ? [] : [{ x: 0, y: 0, width, height, data }]);
}

/** In cells. All the layers of a map have the same bounds, so that a column and a row mean the same in each. */
function cellBounds(map: TiledMap, chunks: readonly Chunk[]): Rect {
  const start = (map.infinite && chunks[0]) || rect(0, 0, map.width, map.height);
  return chunks.reduce<Rect>((bounds, chunk) => union(bounds, chunk), start);
}

function joinChunks(map: TiledMap, layer: TiledLayer, bounds: Rect): Uint32Array {
  const tiles = new Uint32Array(bounds.width * bounds.height);
  for (const chunk of chunksOf(map, layer)) {
    const part = decodeTiles(chunk, layer);
    for (let row = 0; row * chunk.width < part.length; row++) {
      const start = (chunk.y - bounds.y + row) * bounds.width + chunk.x - bounds.x;
      tiles.set(part.subarray(row * chunk.width, (row + 1) * chunk.width), start);
    }
  }
  return tiles;
}

/** Counts every layer's tiles before any is decoded, and gives the bounds that they share. */
function measure(source: MapSource, map: TiledMap, layers: readonly FlatLayer[]): Rect {
  const chunks = layers.filter(({ read }) => read.type === 'tilelayer').map(({ read }) => chunksOf(map, read));
  const bounds = cellBounds(map, chunks.flat());
  for (const own of chunks) {
    const listed = own.reduce((sum, { width, height }) => sum + width * height, 0);
    source.countTiles(Math.max(listed, bounds.width * bounds.height));
  }
  return bounds;
}

/** Gives a layer's shapes. A layer that names a shape gives it to every tile that has none of its own. */
function shapeLists(
  { tileSets, source }: TiledReading,
  own: TileLayer['shapes'],
): (layer: FlatLayer) => TileLayer['shapes'] {
  const lists = new Map<TileShapeName, TileLayer['shapes']>();
  const length = tileSets.at(-1)?.endId ?? 0;
  return ({ base: { name, type, properties } }) => {
    const shape = chosenShape(type, properties);
    if (!shape && typeof properties.shape === 'string' && properties.shape) {
      source.notes.add(
        `Layer ${quote(name)} has the shape ${quote(properties.shape)}, which is not one of TILE_SHAPES.`,
      );
    }
    if (!shape) return own;
    const list =
      lists.get(shape) ?? Array.from({ length }, (_, id) => own[id] ?? (id ? TILE_SHAPES[shape] : undefined));
    lists.set(shape, list);
    return list;
  };
}

async function readImageLayer({ source, path }: TiledReading, { read, base, offset }: FlatLayer): Promise<ImageLayer> {
  const image = await readImage(source, path, read);
  const area = rect(0, 0, image?.width ?? 0, image?.height ?? 0);
  return { ...base, kind: 'image', ...area, ...offset, image, area, repeatX: read.repeatx, repeatY: read.repeaty };
}

export async function readTiled(
  source: MapSource,
  path: string,
  document: unknown,
  projectPath: string | undefined,
): Promise<MapProject> {
  const map = withLocation(path, () => checked(MAP, document));
  if (map.orientation !== 'orthogonal') {
    throw new GameError(`${path} has the orientation ${quote(map.orientation)}. Only orthogonal maps can be read.`);
  }
  const { tilewidth: tileWidth, tileheight: tileHeight } = map;
  const { classes, declared } = await readProject(source, path, projectPath);
  const reading: TiledReading = { source, path, classes, cell: { width: tileWidth, height: tileHeight }, tileSets: [] };
  const flat = flatLayers(reading, map);
  const bounds = withLocation(path, () => measure(source, map, flat));
  const box = rect(bounds.x * tileWidth, bounds.y * tileHeight, bounds.width * tileWidth, bounds.height * tileHeight);

  for (const use of map.tilesets.toSorted((a, b) => a.firstgid - b.firstgid)) await loadTileSet(reading, path, use);
  const templates = await loadTemplates(
    reading,
    flat.flatMap(({ read }) => read.objects),
  );
  const tileSets = reading.tileSets.map(({ set }) => set);
  const { shapes, ids } = shapesAndIds(tileSets);
  const shapesOf = shapeLists(reading, shapes);

  const layers: MapLayer[] = [];
  for (const layer of flat) {
    const { read, base, offset, location } = layer;
    if (read.type === 'imagelayer') layers.push(await readImageLayer(reading, layer));
    else if (read.type === 'objectgroup') {
      const objects = withLocation(location, () =>
        read.objects.map((object) => readObject(reading, templates, object, offset)),
      );
      const drawOrder = read.draworder === 'index' ? 'index' : 'topDown';
      layers.push({ ...base, kind: 'objects', tileSets, drawOrder, objects });
    } else {
      const grid = { x: box.x + offset.x, y: box.y + offset.y, columns: bounds.width, rows: bounds.height };
      const tiles = withLocation(location, () => joinChunks(map, read, bounds));
      const art = { tileSets, renderOrder: map.renderorder, ids, isIntGrid: false };
      layers.push({ ...base, kind: 'tiles', ...grid, tileWidth, tileHeight, tiles, shapes: shapesOf(layer), ...art });
    }
  }
  const level = withLocation(path, () => ({
    name: path.replace(/^.*[\\/]|\.[^.\\/]*$/g, ''),
    world: '',
    depth: 0,
    ...box,
    background: map.backgroundcolor ? readColour(map.backgroundcolor).rgb : undefined,
    ...layerFields(layers),
    tileSets,
    properties: readProperties(classes, map.class, map.properties),
  }));
  return { editor: 'Tiled', levels: [level], declared, notes: [...source.notes] };
}
