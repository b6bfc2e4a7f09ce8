import { GameError, rect } from 'oraksil';
import { quote } from '../../../core/errors.ts';
import { TILE_SHAPES } from '../../tiles/grid.ts';
import { chosenShape } from '../layer-shapes.ts';
import type { MapImage, TileDetails, TileSet } from '../map.ts';
import { checkHighestId, type MapSource, pathFrom, withLocation } from '../source.ts';
import type { Area, LdtkTileSet } from './schema.ts';

/** LDtk counts a tile that the picture's edge cuts off. */
function tilesThatFit({ padding, tileGridSize, spacing }: LdtkTileSet, length: number): number {
  return Math.max(Math.ceil((length - 2 * padding) / (tileGridSize + spacing)), 0);
}

/** Each enum tag of a tile is a ticked property, and its custom data is the property `data`. */
function readDetails({ enumTags, customData }: LdtkTileSet): Record<number, TileDetails> {
  const tiles: Record<number, TileDetails> = {};
  const add = (id: number, tag: string, name: string, value: string | true): void => {
    const type = tiles[id]?.type || tag;
    const properties = { ...tiles[id]?.properties, [name]: value };
    const shape = chosenShape(type, properties);
    tiles[id] = { type, properties, shapes: shape && TILE_SHAPES[shape] };
  };
  for (const { enumValueId, tileIds } of enumTags) for (const id of tileIds) add(id, enumValueId, enumValueId, true);
  for (const { tileId, data } of customData) add(tileId, '', 'data', data);
  return tiles;
}

const PLAIN = { offset: { x: 0, y: 0 }, properties: {} };

/** A project's tile sets, numbered one after another as Tiled's are. */
export class LdtkTileSets {
  readonly list: TileSet[] = [];
  private readonly byUid = new Map<number, TileSet>();
  /** An entity may show any area of a picture. Each such area is a tile of one more set, which comes last. */
  private readonly areas: Record<number, TileDetails> = {};
  private readonly areaIds = new Map<string, number>();
  private endId = 1;

  /** The picture of a tile set that nothing uses is not read, so it need not be there. */
  static async load(
    source: MapSource,
    path: string,
    definitions: readonly LdtkTileSet[],
    used: ReadonlySet<unknown>,
  ): Promise<LdtkTileSets> {
    const sets = new LdtkTileSets();
    for (const definition of definitions.filter(({ uid }) => used.has(uid))) {
      const { relPath, identifier } = definition;
      const image = relPath ? await source.image(pathFrom(path, relPath), path) : undefined;
      withLocation(`${path}, tile set ${quote(identifier)}`, () => sets.add(definition, image));
    }
    const layout = { columns: 0, tileWidth: 0, tileHeight: 0, margin: 0, spacing: 0 };
    sets.list.push({ ...PLAIN, name: 'entities', firstId: sets.endId, ...layout, sizing: 'fit', tiles: sets.areas });
    return sets;
  }

  withUid(uid: number | null | undefined): TileSet | undefined {
    return this.byUid.get(uid ?? Number.NaN);
  }

  /** The id of a tile that shows an area, unless its tile set has no picture. */
  idOfArea({ tilesetUid, x, y, w, h }: Area): number | undefined {
    const image = this.withUid(tilesetUid)?.image;
    const area = image && rect(x, y, Math.min(w, image.width - x), Math.min(h, image.height - y));
    if (!area || area.width <= 0 || area.height <= 0) return undefined;
    const key = [tilesetUid, x, y, w, h].join();
    const index = this.areaIds.get(key) ?? this.areaIds.size;
    this.areaIds.set(key, index);
    this.areas[index] = { type: '', properties: {}, image, area };
    return this.endId + index;
  }

  private add(definition: LdtkTileSet, image: MapImage | undefined): void {
    const { uid, identifier: name, tileGridSize: side, padding: margin, spacing, pxWid, pxHei } = definition;
    const columns = tilesThatFit(definition, pxWid);
    const count = columns * tilesThatFit(definition, pxHei);
    checkHighestId(this.endId + count);
    if (image && side > Math.max(image.width, image.height))
      throw new GameError(`Its tiles are ${side} pixels wide, which is larger than its picture. Correct that in LDtk.`);
    const tiles = Object.fromEntries(Object.entries(readDetails(definition)).filter(([id]) => Number(id) < count));
    const layout = { columns, tileWidth: side, tileHeight: side, margin, spacing };
    const set: TileSet = { ...PLAIN, name, firstId: this.endId, image, ...layout, sizing: 'own', tiles };
    this.list.push(set);
    this.byUid.set(uid, set);
    this.endId += count;
  }
}
