import { type Random, seededRandom, type Vector } from 'oraksil';
import { PIXEL } from '../art/index.ts';
import { VERGE } from '../art/verges.ts';
import { type District, districtOf, SCREEN, stageAt, TAXI_Y } from '../road.ts';
import type { State } from '../state.ts';
import { daylightAt } from './daylight.ts';

/** Pixels of road in a row. */
export const TILE = VERGE.height * PIXEL;

/** One tile's worth of the roadside, as it is being drawn. */
export interface Row {
  readonly index: number;
  readonly y: number;
  readonly district: District;
  readonly drift: Vector;
  readonly tint: number;
  /** The same draws each time that this row is drawn. */
  readonly random: Random;
}

export function rowsOnScreen({ odometer, taxi }: State): Row[] {
  const first = Math.floor((odometer + TAXI_Y - SCREEN.height) / TILE) - 1;
  return Array.from({ length: 6 }, (_, count) => {
    const index = first + count;
    return {
      index,
      y: TAXI_Y + odometer - (index + 1) * TILE,
      district: districtOf(stageAt(index * TILE)),
      drift: { x: 0, y: taxi.speed },
      tint: daylightAt(index * TILE),
      random: seededRandom(0, 'roadside', index),
    };
  });
}
