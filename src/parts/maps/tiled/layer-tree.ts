import { clamp, GameError, type Vector } from 'oraksil';
import { quote } from '../../../core/errors.ts';
import { DEEPEST } from '../../limits.ts';
import { plainLayer } from '../layer-list.ts';
import type { LayerBase } from '../map.ts';
import { checked, readColour, withLocation } from '../source.ts';
import { readProperties } from './properties.ts';
import { LAYER, type TiledLayer, type TiledMap } from './schema.ts';
import type { TiledReading } from './tile-sets.ts';

interface Inherited {
  readonly base: LayerBase;
  /** In pixels. */
  readonly offset: Vector;
}

/** A layer that is not a group, with what its groups add to it. */
export interface FlatLayer extends Inherited {
  readonly read: TiledLayer;
  /** Where it is, to begin an error message. */
  readonly location: string;
}

function multiplyColours(a: number, b: number): number {
  const channel = (shift: number): number => Math.round((((a >> shift) & 255) * ((b >> shift) & 255)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}

function inherit({ classes }: TiledReading, { base, offset }: Inherited, read: TiledLayer): Inherited {
  // Tiled ignores a tint that has no #.
  const tint = readColour(read.tintcolor.startsWith('#') ? read.tintcolor : '#ffffff');
  // Before Tiled 0.15, an image layer had a position and no offset.
  const old = read.type === 'imagelayer' ? read : { x: 0, y: 0 };
  return {
    offset: { x: offset.x + (read.offsetx ?? old.x), y: offset.y + (read.offsety ?? old.y) },
    base: {
      ...base,
      name: read.name,
      type: read.class,
      visible: base.visible && read.visible,
      opacity: base.opacity * clamp(read.opacity, 0, 1) * tint.opacity,
      tint: multiplyColours(base.tint, tint.rgb),
      parallax: { x: base.parallax.x * read.parallaxx, y: base.parallax.y * read.parallaxy },
      properties: { ...base.properties, ...readProperties(classes, read.class, read.properties) },
    },
  };
}

function flatten(reading: TiledReading, layers: readonly unknown[], parent: Inherited): FlatLayer[] {
  const { groups } = parent.base;
  if (groups.length > DEEPEST) throw new GameError(`${reading.path}: Its groups are nested more than ${DEEPEST} deep.`);
  return layers.flatMap((layer, index) => {
    const { name } = Object(layer);
    const location = `${reading.path}, layer ${typeof name === 'string' ? quote(name) : index + 1}`;
    const read = withLocation(location, () => checked(LAYER, layer));
    const { base, offset } = withLocation(location, () => inherit(reading, parent, read));
    if (read.mode !== 'normal') reading.source.notes.add(`The blend mode of layer ${quote(read.name)} is not used.`);
    if (read.type !== 'group') return [{ read, location, base, offset }];
    return flatten(reading, read.layers, { offset, base: { ...base, groups: [...groups, read.name] } });
  });
}

/** A map's layers from the back to the front, taken out of their groups. */
export function flatLayers(reading: TiledReading, map: TiledMap): FlatLayer[] {
  const base = plainLayer('', { x: map.parallaxoriginx, y: map.parallaxoriginy });
  return flatten(reading, map.layers, { base, offset: { x: 0, y: 0 } });
}
