import { centreOf, clamp, GameError, type Rect } from 'oraksil';
import { quote } from '../../../core/errors.ts';
import { FLIP_X, FLIP_Y, TILE_SHAPES, type TileShape } from '../../tiles/grid.ts';
import { plainLayer } from '../layer-list.ts';
import { shapeNamed } from '../layer-shapes.ts';
import type { MapLayer, MapObject, PlacedTile, TileLayer } from '../map.ts';
import { checkHighestId, type MapSource } from '../source.ts';
import { type FieldGrid, readFields } from './fields.ts';
import type { Definitions, Entity, LdtkLayer } from './schema.ts';
import type { LdtkTileSets } from './tile-sets.ts';

type Legend = Pick<TileLayer, 'shapes' | 'ids'>;
type LayerDefinition = Definitions['layers'][number];

/** What every step of reading one LDtk project needs. */
export interface LdtkReading {
  readonly source: MapSource;
  readonly path: string;
  readonly definitions: Definitions;
  readonly tileSets: LdtkTileSets;
  /** What the tile sets' tags give to layers of tiles. */
  readonly legend: Legend;
}

function readEntity(entity: Entity, grid: FieldGrid, tileSets: LdtkTileSets): MapObject {
  const { iid, __identifier, __pivot, __tile, px, width, height } = entity;
  return {
    id: iid,
    name: '',
    type: __identifier,
    shape: 'rectangle',
    x: grid.x + px[0] - __pivot[0] * width,
    y: grid.y + px[1] - __pivot[1] * height,
    width,
    height,
    pivot: { x: __pivot[0], y: __pivot[1] },
    rotation: 0,
    visible: true,
    tile: __tile ? tileSets.idOfArea(__tile) : undefined,
    properties: readFields(entity.fieldInstances, grid, tileSets),
  };
}

/** Each tile belongs to the cell that it is nearest to. */
function placeTiles({ tileSets, source }: LdtkReading, layer: LdtkLayer, definition: LayerDefinition): PlacedTile[] {
  const { __gridSize: size, __cWid: columns, __cHei: rows } = layer;
  const tiles = layer.__type === 'Tiles' ? layer.gridTiles : layer.autoLayerTiles;
  // LDtk keeps a layer's tiles when its tile set is taken away, and draws none of them.
  const set = tileSets.withUid(layer.__tilesetDefUid);
  if (!set || columns * rows === 0) return [];
  if (!set.image && tiles.length > 0) {
    source.notes.add(`The tile set ${quote(set.name)} has no picture of its own, so it is not drawn.`);
  }
  const indexAt = (pixel: number): number => Math.round((pixel - set.margin) / (set.tileWidth + set.spacing));
  const spare = layer.__type === 'Tiles' ? size - set.tileWidth : 0;
  return tiles.map(({ px: [x, y], src, f: flips, a: opacity }) => {
    const column = clamp(Math.round(x / size), 0, columns - 1);
    const row = clamp(Math.round(y / size), 0, rows - 1);
    const id = set.firstId + indexAt(src[1]) * set.columns + indexAt(src[0]);
    return {
      cell: row * columns + column,
      tile: (id | (flips & 1 ? FLIP_X : 0) | (flips & 2 ? FLIP_Y : 0)) >>> 0,
      x: x - column * size + spare * definition.tilePivotX,
      y: y - row * size + spare * definition.tilePivotY,
      opacity: clamp(opacity, 0, 1),
    };
  });
}

function intGridLegend({ intGridValues }: LayerDefinition): Legend {
  const values = intGridValues.map(({ identifier, value }, index) => [identifier, value ?? index + 1] as const);
  const shapes: (readonly TileShape[] | undefined)[] = [];
  for (const [name, value] of values) {
    checkHighestId(value);
    const shape = shapeNamed(name);
    if (shape) shapes[value] = TILE_SHAPES[shape];
  }
  return { shapes, ids: Object.fromEntries(values.filter(([name]) => name)) };
}

/** An IntGrid's values, or else the tile that is on top in each cell. */
function cellsOf({ __type, __cWid, __cHei, intGridCsv }: LdtkLayer, placed: readonly PlacedTile[]): Uint32Array {
  const cells = new Uint32Array(__cWid * __cHei);
  if (__type !== 'IntGrid') for (const { cell, tile } of placed) cells[cell] = tile;
  else if (
    intGridCsv.length === cells.length &&
    intGridCsv.every((value) => typeof value === 'number' && value >>> 0 === value)
  ) {
    cells.set(intGridCsv as number[]);
  } else throw new GameError(`intGridCsv must be ${cells.length} whole numbers. Save the project again in LDtk.`);
  return cells;
}

export function readLayer(reading: LdtkReading, layer: LdtkLayer, level: Rect): MapLayer {
  const { __identifier: name, __gridSize: size, __cWid: columns, __cHei: rows } = layer;
  const definition = reading.definitions.layers.find(({ uid }) => uid === layer.layerDefUid);
  if (!definition) throw new GameError('The project does not define this layer. Save the project again in LDtk.');
  const { parallaxFactorX, parallaxFactorY, parallaxScaling } = definition;
  if (parallaxScaling && parallaxFactorX !== 0) {
    reading.source.notes.add(`Layer ${quote(name)} scrolls with its parallax, but is not scaled by it.`);
  }
  const base = {
    ...plainLayer(name, centreOf(level)),
    visible: layer.visible,
    opacity: clamp(layer.__opacity, 0, 1),
    parallax: { x: 1 - parallaxFactorX, y: 1 - parallaxFactorY },
    tileSets: reading.tileSets.list,
  };
  const origin = { x: level.x + layer.__pxTotalOffsetX, y: level.y + layer.__pxTotalOffsetY };
  if (layer.__type === 'Entities') {
    const objects = layer.entityInstances.map((entity) => readEntity(entity, { ...origin, size }, reading.tileSets));
    return { ...base, kind: 'objects', drawOrder: 'index', objects };
  }
  const isIntGrid = layer.__type === 'IntGrid';
  const placed = placeTiles(reading, layer, definition);
  const grid = { ...origin, columns, rows, tileWidth: size, tileHeight: size, tiles: cellsOf(layer, placed) };
  const legend = isIntGrid ? intGridLegend(definition) : reading.legend;
  return { ...base, kind: 'tiles', ...grid, ...legend, renderOrder: 'right-down', isIntGrid, placed };
}
