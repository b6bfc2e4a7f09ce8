import { columnAt, TILE } from './columns.ts';
import type { Column, RunnerTick, RunnerTuning, State } from './state.ts';

export function hasFallenAway(
  column: Column,
  now: number,
  { crumbleTicks }: Pick<RunnerTuning, 'crumbleTicks'>,
): boolean {
  return column.troddenAt > 0 && now - column.troddenAt > crumbleTicks;
}

/** One step anywhere on a ledge dooms the whole of it. */
export function crack(land: readonly Column[], trodden: Column, now: number): void {
  for (const way of [-TILE, TILE]) {
    let column: Column | undefined = trodden;
    while (column?.surface === 'ledge') {
      column.troddenAt = now;
      column = columnAt(land, column.x + way);
    }
  }
}

export function crumbleLedges({ land }: State, { now, tuning, emit }: RunnerTick): void {
  for (const { troddenAt, x, y } of land) {
    if (troddenAt > 0 && now - troddenAt === tuning.crumbleTicks + 1) emit('crumbled', { x: x + TILE / 2, y });
  }
}
