import * as v from 'valibot';

// The fields that are read, as https://ldtk.io/json gives them.

const number = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const size = v.pipe(count, v.minValue(1));
const pair = v.tuple([number, number]);
const text = v.nullish(v.string(), '');
const zero = v.nullish(number, 0);

function list<Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.nullish(v.array(item), []);
}

export const AREA = v.object({ tilesetUid: number, x: count, y: count, w: count, h: count });
export type Area = v.InferOutput<typeof AREA>;
export const POINT = v.object({ cx: number, cy: number });
export const REFERENCE = v.object({ entityIid: v.string() });
export const PLAIN_VALUE = v.union([v.string(), number, v.boolean()]);

const FIELD = v.object({ __identifier: v.string(), __type: v.string(), __value: v.optional(v.unknown()) });
export type Field = v.InferOutput<typeof FIELD>;

const TILE = v.object({ px: pair, src: v.tuple([count, count]), f: v.optional(count, 0), a: v.optional(number, 1) });

const ENTITY = v.object({
  __identifier: v.string(),
  __pivot: pair,
  // Before LDtk 1.0 this had another form.
  __tile: v.fallback(v.nullish(AREA), undefined),
  iid: text,
  px: pair,
  width: number,
  height: number,
  fieldInstances: list(FIELD),
});
export type Entity = v.InferOutput<typeof ENTITY>;

const LAYER = v.object({
  __identifier: v.string(),
  __type: v.picklist(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
  __cWid: count,
  __cHei: count,
  __gridSize: size,
  __opacity: v.optional(number, 1),
  __pxTotalOffsetX: zero,
  __pxTotalOffsetY: zero,
  __tilesetDefUid: v.nullish(number),
  layerDefUid: number,
  visible: v.optional(v.boolean(), true),
  /** Its numbers are checked as they are copied, which is much quicker. */
  intGridCsv: v.optional(v.custom<unknown[]>(Array.isArray), []),
  autoLayerTiles: list(TILE),
  gridTiles: list(TILE),
  entityInstances: list(ENTITY),
});
export type LdtkLayer = v.InferOutput<typeof LAYER>;

export const LEVEL = v.object({
  identifier: v.string(),
  worldX: zero,
  worldY: zero,
  worldDepth: zero,
  pxWid: count,
  pxHei: count,
  __bgColor: text,
  bgRelPath: text,
  bgPos: text,
  __bgPos: v.nullish(v.object({ topLeftPx: pair, scale: pair, cropRect: v.tuple([number, number, number, number]) })),
  externalRelPath: text,
  fieldInstances: list(FIELD),
  layerInstances: v.nullish(v.array(LAYER)),
});
export type LdtkLevel = v.InferOutput<typeof LEVEL>;

const FIELD_DEFINITION = v.object({
  identifier: v.string(),
  __type: v.string(),
  canBeNull: v.optional(v.boolean(), true),
});
export type FieldDefinition = v.InferOutput<typeof FIELD_DEFINITION>;

const ENUM = v.object({ identifier: v.string(), values: list(v.object({ id: v.string() })) });

const TILE_SET = v.object({
  uid: number,
  identifier: v.string(),
  relPath: text,
  pxWid: count,
  pxHei: count,
  tileGridSize: size,
  spacing: v.optional(count, 0),
  padding: v.optional(count, 0),
  enumTags: list(v.object({ enumValueId: v.string(), tileIds: v.array(count) })),
  customData: list(v.object({ tileId: count, data: v.string() })),
});
export type LdtkTileSet = v.InferOutput<typeof TILE_SET>;

const DEFINITIONS = v.object({
  layers: list(
    v.object({
      uid: number,
      parallaxFactorX: zero,
      parallaxFactorY: zero,
      parallaxScaling: v.optional(v.boolean(), false),
      tilePivotX: zero,
      tilePivotY: zero,
      intGridValues: list(v.object({ value: v.optional(count), identifier: text })),
    }),
  ),
  entities: list(v.object({ identifier: v.string(), fieldDefs: list(FIELD_DEFINITION) })),
  tilesets: list(TILE_SET),
  enums: list(ENUM),
  externalEnums: list(ENUM),
  levelFields: list(FIELD_DEFINITION),
});
export type Definitions = v.InferOutput<typeof DEFINITIONS>;

const world = { identifier: text, worldLayout: text, levels: list(LEVEL) };

export const PROJECT = v.object({
  ...world,
  worlds: list(v.object(world)),
  defaultGridSize: v.optional(size, 16),
  defs: DEFINITIONS,
});
