import type { MapLayer, TileChanges, TileMap } from 'oraksil/parts';
import { lookUp } from '../../core/errors.ts';
import { requireLoaded } from '../../parts/asset-file.ts';
import { parallaxShift, visitVisibleTiles } from '../../parts/maps/visible-tiles.ts';
import type { Screen, TilesOptions, ViewNames } from './screen.ts';

export interface MapOptions<Layer extends string = string> extends TilesOptions<Layer> {
  /** For a whole map: the tiles that the rules have changed, by the name of the map's layer. */
  changes?: Readonly<Record<string, TileChanges | undefined>>;
}

function shownLayers(map: TileMap, changes: MapOptions['changes'] = {}): MapLayer[] {
  for (const name of Object.keys(changes)) lookUp(map.layers, name, 'layer of the map');
  return map.layerOrder.flatMap((name) => {
    const layer = map.layers[name] as MapLayer;
    if (!layer.visible || layer.kind === 'objects') return [];
    return Object.hasOwn(changes, name) ? { ...layer, changes: changes[name] } : layer;
  });
}

/** Draws a map's visible tile and image layers, or one layer of any kind. Only what is on the screen takes time. */
export function drawMap<Names extends ViewNames>(
  screen: Screen<Names>,
  map: TileMap | MapLayer,
  options: MapOptions<Names['layer']> = {},
): void {
  for (const layer of 'kind' in map ? [map] : shownLayers(map, options.changes)) {
    screen.tiles((area, draw) => {
      requireLoaded(layer);
      const shift = parallaxShift(layer, area);
      visitVisibleTiles(layer, { ...area, x: area.x - shift.x, y: area.y - shift.y }, screen.tick, (tile) => {
        tile.x += shift.x;
        tile.y += shift.y;
        draw(tile);
      });
    }, options);
  }
}
