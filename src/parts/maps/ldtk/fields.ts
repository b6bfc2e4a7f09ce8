import type { Vector } from 'oraksil';
import { quote } from '../../../core/errors.ts';
import type { MapProperties, MapValue } from '../map.ts';
import { checked, type DeclaredField, type DeclaredFields, readColour, withLocation } from '../source.ts';
import { AREA, type Definitions, type Field, type FieldDefinition, PLAIN_VALUE, POINT, REFERENCE } from './schema.ts';
import type { LdtkTileSets } from './tile-sets.ts';

/** The grid that a field's points are cells of, with its top left in the world. */
export interface FieldGrid extends Vector {
  readonly size: number;
}

function itemType(type: string): string {
  return type.replace(/^Array<(.*)>$/, '$1');
}

function readItem(type: string, value: unknown, grid: FieldGrid, tileSets: LdtkTileSets): MapValue {
  if (value === null || value === undefined) return null;
  if (type === 'EntityRef') return checked(REFERENCE, value).entityIid;
  if (type === 'Tile') return tileSets.idOfArea(checked(AREA, value)) ?? null;
  if (type === 'Point') {
    const { cx, cy } = checked(POINT, value);
    return { column: cx, row: cy, x: grid.x + (cx + 0.5) * grid.size, y: grid.y + (cy + 0.5) * grid.size };
  }
  const plain = checked(PLAIN_VALUE, value);
  return type === 'Color' ? readColour(String(plain)).rgb : plain;
}

export function readFields(fields: readonly Field[], grid: FieldGrid, tileSets: LdtkTileSets): MapProperties {
  return Object.fromEntries(
    fields.map(({ __identifier: name, __type: type, __value: value }) => {
      const read = (item: unknown): MapValue =>
        withLocation(`field ${quote(name)}`, () => readItem(itemType(type), item, grid, tileSets));
      return [name, Array.isArray(value) ? value.map(read) : read(value)];
    }),
  );
}

/** The `uid` of each tile set that these fields show a tile of. */
export function tileSetsInFields(fields: readonly Field[]): unknown[] {
  return fields.flatMap(({ __value }) => __value).map((value) => Object(value).tilesetUid);
}

function holds(type: string, { enums, externalEnums }: Definitions): DeclaredField['holds'] {
  if (['Int', 'Float', 'Color', 'Tile'].includes(type)) return 'number';
  if (type === 'Bool') return 'boolean';
  if (type === 'Point') return 'point';
  const named = [...enums, ...externalEnums].find(({ identifier }) => type.endsWith(`Enum.${identifier}`));
  return named?.values.map(({ id }) => id) ?? 'string';
}

export function declareFields(fields: readonly FieldDefinition[], definitions: Definitions): DeclaredFields {
  return Object.fromEntries(
    fields.map(({ identifier, __type: type, canBeNull }) => [
      identifier,
      { holds: holds(itemType(type), definitions), isList: type !== itemType(type), canBeNull },
    ]),
  );
}
