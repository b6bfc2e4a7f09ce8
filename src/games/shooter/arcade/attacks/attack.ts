import type { Vector } from 'oraksil';
import { aimed, every, type MotionTable, type Pattern, pause, sequence, shot, volley } from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';

/** Where a turret sits on its boss, and what it is. */
export interface Mount extends Vector {
  readonly kind: 'aimed' | 'fan' | 'ring';
}

/** Beams that are announced together. */
export interface Salvo {
  /** Where they start, from the boss's centre. */
  readonly from: Vector;
  /** Degrees from the line to the crane. */
  readonly angles: readonly number[];
}

/** One phase of a boss. */
export interface Attack {
  readonly health: number;
  /** The time limit. */
  readonly seconds: number;
  readonly motion: MotionTable;
  /** What the boss itself fires, all at the same time. */
  readonly core: readonly Pattern[];
  /** What a turret fires. `side` is -1 on the left and 1 elsewhere, for mirroring. */
  turret?(mount: Mount, side: number): Pattern;
  /** What that turret fires once it is destroyed. */
  wreck?(mount: Mount, side: number): Pattern;
  /** Salvos take turns, this many ticks apart. */
  readonly lasers?: { readonly every: number; readonly salvos: readonly Salvo[] };
}

export const STILL: MotionTable = [{ dx: 0, dy: 0, speed: 0, duration: 60 }];

/** Right, left and back to the middle, with a rest at each end. */
export function sway(width: number, speed: number, rest = 40): MotionTable {
  const duration = Math.round(width / speed);
  const wait = { dx: 0, dy: 0, speed: 0, duration: rest };
  return [
    wait,
    { dx: 1, dy: 0, speed, duration },
    wait,
    { dx: -1, dy: 0, speed, duration: duration * 2 },
    wait,
    { dx: 1, dy: 0, speed, duration },
  ];
}

/** Three needles straight at the crane, now and then. It keeps a fixed pattern from having a safe spot. */
export function aimedBurst(ticks: number): Pattern {
  return sequence(pause(50), every(ticks, aimed(volley(3, 5, shot({ speed: 4.2, look: LOOKS.needle })))));
}
