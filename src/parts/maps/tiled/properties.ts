import { GameError } from 'oraksil';
import { quote } from '../../../core/errors.ts';
import { DEEPEST } from '../../limits.ts';
import type { MapProperties, MapValue } from '../map.ts';
import { checked, readColour } from '../source.ts';
import { PROPERTY, type Property } from './schema.ts';

/** The members of each class in the Tiled project, with their types and default values. */
export type Classes = ReadonlyMap<string, readonly Property[]>;

/** As in a palette: 0xRRGGBB, or 0xAARRGGBB if it is partly clear. */
function colourValue(written: string): number {
  const { rgb, opacity } = readColour(written);
  return opacity === 1 ? rgb : Math.round(opacity * 255) * 0x1000000 + rgb;
}

/** A value of a class changes only the members that it lists. */
function mergeWithDefault(earlier: Property | undefined, value: unknown): unknown {
  return earlier?.type === 'class' && typeof value === 'object' ? { ...Object(earlier.value), ...value } : value;
}

/** A map holds only the members that differ from their defaults, and does not give their types. */
function classValue(classes: Classes, property: Property, depth: number): MapProperties {
  const declared = classes.get(property.propertytype ?? property.propertyType ?? '') ?? [];
  const members = new Map(declared.map((member) => [member.name, member]));
  for (const [name, value] of Object.entries(property.value as object)) {
    const member = members.get(name);
    members.set(name, { name, type: '', ...member, value: mergeWithDefault(member, value) });
  }
  return tableOf(classes, [...members.values()], depth);
}

function readValue(classes: Classes, property: Property, depth: number): MapValue {
  const { name, type, value = null } = property;
  if (depth > DEEPEST) throw new GameError(`The property ${quote(name)} is nested more than ${DEEPEST} deep.`);
  if (Array.isArray(value)) return value.map((item) => readValue(classes, checked(PROPERTY, item), depth + 1));
  if (typeof value === 'object' && value) return classValue(classes, property, depth + 1);
  if (typeof value === 'number' && !Number.isFinite(value)) {
    throw new GameError(`The property ${quote(name)} is not a number. Set it again in Tiled.`);
  }
  if (type === 'color') return value ? colourValue(String(value)) : null;
  if (type === 'object') return value ? String(value) : null;
  return value as MapValue;
}

function tableOf(classes: Classes, properties: readonly Property[], depth: number): MapProperties {
  return Object.fromEntries(properties.map((property) => [property.name, readValue(classes, property, depth)]));
}

/** The properties of something that has a class: the class's defaults, and then those that it lists. */
export function readProperties(classes: Classes, type: string, listed: readonly Property[]): MapProperties {
  const all = new Map<string, Property>();
  for (const property of [...(classes.get(type) ?? []), ...listed]) {
    all.set(property.name, { ...property, value: mergeWithDefault(all.get(property.name), property.value) });
  }
  return tableOf(classes, [...all.values()], 0);
}
