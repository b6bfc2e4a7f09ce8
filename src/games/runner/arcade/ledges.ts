import { TILE } from '../sizes.ts';
import { columnAt } from './columns.ts';
import type { Column, RunnerTick, RunnerTuning, State } from './state.ts';

export function hasFallenAway(
  column: Column,
  now: number,
  { crumbleTicks }: Pick<RunnerTuning, 'crumbleTicks'>,
): boolean {
  return column.crackedTick > 0 && now - column.crackedTick > crumbleTicks;
}

/** One step anywhere on a ledge cracks all of its columns. */
export function crack(land: readonly Column[], steppedOn: Column, now: number): void {
  for (const dx of [-TILE, TILE]) {
    let column: Column | undefined = steppedOn;
    while (column?.surface === 'ledge') {
      column.crackedTick = now;
      column = columnAt(land, column.x + dx);
    }
  }
}

export function crumbleLedges({ land }: State, { now, tuning, emit }: RunnerTick): void {
  for (const { crackedTick, x, y } of land) {
    if (crackedTick > 0 && now - crackedTick === tuning.crumbleTicks + 1) emit('crumbled', { x: x + TILE / 2, y });
  }
}
