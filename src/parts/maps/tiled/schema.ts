import * as v from 'valibot';

// The fields that are read, as https://doc.mapeditor.org/en/stable/reference/json-map-format/ gives them.

const NOT_A_NUMBER = 'it must be a number';
const number = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.regex(/\d/, NOT_A_NUMBER))], NOT_A_NUMBER),
  v.transform(Number),
  v.finite(NOT_A_NUMBER),
);
const whole = v.pipe(number, v.safeInteger('it must be a whole number'));
const count = v.pipe(whole, v.minValue(0, 'it must be 0 or more'));
const size = v.pipe(whole, v.minValue(1, 'it must be 1 or more'));
const flag = v.pipe(
  v.picklist(['0', '1', 'false', 'true', 0, 1]),
  v.transform((written) => ['1', 'true', 1].includes(written)),
);
const boolean = v.union([v.boolean(), flag], 'it must be true or false');
const text = v.optional(v.string(), '');
const point = v.object({ x: v.optional(number, 0), y: v.optional(number, 0) });

/** Before Tiled 1.2, JSON had tables by name or id where it now has lists. */
function tableAsList(toItem: (key: string, value: unknown) => unknown): v.GenericSchema<unknown, unknown> {
  return v.pipe(
    v.unknown(),
    v.transform((written) =>
      typeof written === 'object' && written && !Array.isArray(written)
        ? Object.entries(written).map(([key, value]) => toItem(key, value))
        : written,
    ),
  );
}

export const PROPERTY = v.object({
  name: text,
  type: text,
  /** The name of its class. A project file spells the field in the second way. */
  propertytype: v.optional(v.string()),
  propertyType: v.optional(v.string()),
  value: v.optional(v.unknown()),
});
export type Property = v.InferOutput<typeof PROPERTY>;

const properties = v.nullish(
  v.pipe(
    tableAsList((name, value) => ({ name, value })),
    v.array(PROPERTY),
  ),
  [],
);

const picture = { image: text, hasEmbeddedImage: v.optional(v.boolean()), transparentcolor: text };
export type Picture = v.InferOutput<v.ObjectSchema<typeof picture, undefined>>;

/** Nothing has a default, because what an object leaves out comes from its template. */
const OBJECT = v.partial(
  v.object({
    id: count,
    name: v.string(),
    type: v.string(),
    class: v.string(),
    template: v.string(),
    x: number,
    y: number,
    width: number,
    height: number,
    rotation: number,
    visible: boolean,
    gid: v.pipe(whole, v.maxValue(0xffffffff)),
    ellipse: boolean,
    capsule: boolean,
    point: boolean,
    polygon: v.array(point),
    polyline: v.array(point),
    text: v.object({ text }),
    properties,
  }),
);
export type TiledObject = v.InferOutput<typeof OBJECT>;

const TILE = v.object({
  id: count,
  type: text,
  class: text,
  ...picture,
  x: v.optional(count, 0),
  y: v.optional(count, 0),
  width: v.optional(count),
  height: v.optional(count),
  animation: v.optional(v.array(v.object({ tileid: count, duration: count })), []),
  objectgroup: v.nullish(v.object({ objects: v.array(OBJECT) })),
  properties,
});
export type TiledTile = v.InferOutput<typeof TILE>;

export const TILE_SET = v.object({
  name: text,
  class: text,
  ...picture,
  tilewidth: count,
  tileheight: count,
  margin: v.optional(count, 0),
  spacing: v.optional(count, 0),
  tileoffset: v.optional(point, {}),
  objectalignment: text,
  tilerendersize: text,
  fillmode: text,
  tiles: v.optional(
    v.pipe(
      tableAsList((id, tile) => ({ id, ...Object(tile) })),
      v.array(TILE),
    ),
    [],
  ),
  properties,
});

/** It names a file, or else has the fields of a tile set too. */
const TILE_SET_USE = v.looseObject({ firstgid: size, source: text });

export const TEMPLATE = v.object({ tileset: v.optional(TILE_SET_USE), object: OBJECT });

/** Its numbers are checked as they are decoded, which is much quicker. */
const data = v.custom<string | unknown[]>((written) => typeof written === 'string' || Array.isArray(written));
const CHUNK = v.object({ x: whole, y: whole, width: count, height: count, data });
export type Chunk = v.InferOutput<typeof CHUNK>;

export const LAYER = v.object({
  type: v.picklist(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: text,
  class: text,
  visible: v.optional(boolean, true),
  opacity: v.optional(number, 1),
  tintcolor: text,
  mode: v.optional(v.string(), 'normal'),
  offsetx: v.optional(number),
  offsety: v.optional(number),
  x: v.optional(number, 0),
  y: v.optional(number, 0),
  parallaxx: v.optional(number, 1),
  parallaxy: v.optional(number, 1),
  properties,
  width: v.optional(count),
  height: v.optional(count),
  encoding: v.optional(v.picklist(['csv', 'base64']), 'csv'),
  compression: v.optional(v.picklist(['', 'zlib', 'gzip', 'zstd']), ''),
  data: v.optional(data),
  chunks: v.optional(v.array(CHUNK)),
  draworder: text,
  objects: v.optional(v.array(OBJECT), []),
  ...picture,
  repeatx: v.optional(boolean, false),
  repeaty: v.optional(boolean, false),
  layers: v.optional(v.array(v.unknown()), []),
});
export type TiledLayer = v.InferOutput<typeof LAYER>;

export const MAP = v.object({
  orientation: v.string(),
  class: text,
  renderorder: v.optional(v.picklist(['right-down', 'right-up', 'left-down', 'left-up']), 'right-down'),
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  infinite: v.optional(boolean, false),
  backgroundcolor: text,
  parallaxoriginx: v.optional(number, 0),
  parallaxoriginy: v.optional(number, 0),
  tilesets: v.optional(v.array(TILE_SET_USE), []),
  layers: v.array(v.unknown()),
  properties,
});
export type TiledMap = v.InferOutput<typeof MAP>;

export const PROJECT = v.object({
  propertyTypes: v.optional(
    v.array(
      v.object({ name: text, members: v.optional(v.array(PROPERTY), []), useAs: v.optional(v.array(v.string()), []) }),
    ),
    [],
  ),
});
