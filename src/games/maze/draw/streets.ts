import { colours, type Vector } from 'oraksil';
import type { Word } from '../text.ts';

/** How one street is lit. Its pictures are the frames of the same number. */
export interface Street {
  readonly name: Word;
  /** The colour under the paving. */
  readonly ground: number;
  /** Dims the stalls to about the same brightness in every street, well below the cat, the dogs and the snacks. */
  readonly stallTint: number;
  readonly lanternLight: number;
  /** How its weather moves, in pixels a tick. */
  readonly fall: Vector;
}

const STREETS = [
  {
    name: 'grillStreet',
    ground: 0x1c1626,
    stallTint: 0xa8a09c,
    lanternLight: colours.orange,
    fall: { x: 0.2, y: -0.5 },
  },
  { name: 'flowerStreet', ground: 0x1a122c, stallTint: 0x98a0c0, lanternLight: colours.pink, fall: { x: 0.9, y: 0.8 } },
  { name: 'fishStreet', ground: 0x0c1624, stallTint: 0xb0bcc8, lanternLight: colours.blue, fall: { x: -3, y: 11 } },
  {
    name: 'fruitStreet',
    ground: 0x1c1612,
    stallTint: 0xc0bca8,
    lanternLight: colours.amber,
    fall: { x: 0.3, y: -0.2 },
  },
  { name: 'snowStreet', ground: 0x141828, stallTint: 0x9498b0, lanternLight: colours.amber, fall: { x: -0.3, y: 1 } },
] as const satisfies readonly Street[];

/** The street of market number `market`, from 0. They come round again after the last. */
export function streetOf(market: number): Street {
  return STREETS[market % STREETS.length] ?? STREETS[0];
}
