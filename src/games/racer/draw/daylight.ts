import { lerp, wrap } from 'oraksil';
import { DISTRICT_LENGTH, DISTRICTS } from '../sizes.ts';

/** The colour of the light, by how many districts have been driven: dusk, night, the tunnel's gloom, dawn. */
const LIGHT: readonly (readonly [districts: number, colour: number])[] = [
  [0, 0xffd8c4],
  [0.5, 0xf0c4dc],
  [1, 0xb8c0f4],
  [1.99, 0xa4b4ec],
  [2.01, 0x9cacb8],
  [2.99, 0x9cacb8],
  [3.01, 0xa8a8e4],
  [3.5, 0xd4bcec],
  [4, 0xffd8c4],
];

function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(lerp((from >> shift) & 255, (to >> shift) & 255, share)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The tint of the scenery at a distance along the road. */
export function daylightAt(distance: number): number {
  const driven = wrap(Math.max(distance, 0) / DISTRICT_LENGTH, DISTRICTS.length);
  const next = LIGHT.findIndex(([districts]) => districts > driven);
  const [[from, fromColour] = [0, 0], [to, toColour] = [1, 0]] = LIGHT.slice(next - 1);
  return mix(fromColour, toColour, (driven - from) / (to - from));
}
