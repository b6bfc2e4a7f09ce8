import type { Random, Rect } from 'oraksil';
import { SCREEN, TILE } from '../sizes.ts';
import type { Column, Feature } from './state.ts';

/** The y of ground at depth 0. */
const LOWEST_GROUND = 600;

/** The pixels of its column that a spike hurts over, both included, and how high. */
export const SPIKE = { first: 10, last: 34, height: 30 };
/** Pixels above the ground between which a branch hurts. It is too tall to jump. */
const BRANCH = { bottom: 38, top: 260 };

export const groundY = (depth: number): number => LOWEST_GROUND - TILE * depth;
export const isPit = (column: Column): boolean => column.depth < 0;
export const isSolidGround = (column: Column | undefined): boolean =>
  column !== undefined && !isPit(column) && column.surface !== 'ledge';

export function newColumn(index: number, depth: number, speed: number, season = 0): Column {
  return {
    x: index * TILE,
    y: groundY(depth),
    width: TILE,
    height: 2 * SCREEN.height,
    depth,
    shape: 'flat',
    surface: 'earth',
    feature: 'none',
    oneWay: false,
    speed,
    season,
    crackedTick: 0,
  };
}

/** The column at an x, if the land reaches there. */
export function columnAt(land: readonly Column[], x: number): Column | undefined {
  return land[Math.floor((x - (land[0]?.x ?? 0)) / TILE)];
}

/** Where a column hurts, if it does. This is the height profile that hits are tested against. */
export function hazardOf({ feature, x, y }: Column): Rect | undefined {
  if (feature === 'spike') {
    return { x: x + SPIKE.first, y: y - SPIKE.height, width: SPIKE.last - SPIKE.first + 1, height: SPIKE.height };
  }
  return feature === 'branch' ? { x, y: y - BRANCH.top, width: TILE, height: BRANCH.top - BRANCH.bottom } : undefined;
}

/** After a repair, rounds each corner that has lower land beside it, as the matrix would have. */
export function roundCorners(land: readonly Column[]): void {
  for (const [index, column] of land.entries()) {
    const isBelow = (other: Column | undefined): boolean =>
      other !== undefined &&
      (other.depth < column.depth || (other.surface === 'ledge') !== (column.surface === 'ledge'));
    if (isPit(column)) continue;
    column.shape = isBelow(land[index + 1]) ? 'roundRight' : isBelow(land[index - 1]) ? 'roundLeft' : 'flat';
  }
}

const DECORATIONS: readonly Feature[] = ['rock', 'grass', 'grass', 'grass', 'none', 'none', 'none'];

export function decorate(land: readonly Column[], random: Random): void {
  for (const column of land) {
    if (!isPit(column) && column.feature === 'none' && column.surface === 'earth')
      column.feature = random.pick(DECORATIONS);
  }
}
