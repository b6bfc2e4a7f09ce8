import { distance } from 'oraksil';
import { cellBeside, hasWall, MAZE_SIDES, type MazeSide, pathDistances } from 'oraksil/parts';
import { middleOf } from '../../grid.ts';
import { CELL } from '../../sizes.ts';
import type { MazeTuning } from '../state.ts';
import { OPPOSITE } from '../walls.ts';
import { riskyCells, ticksPerCell } from './forecast.ts';
import type { Sight } from './sight.ts';
import type { Route } from './steering.ts';

/** The golden snack if it can be reached in time, or else the nearest. */
function chooseTarget({ cat, snacks, golden }: Sight, steps: readonly number[]): number | undefined {
  const stepsTo = (cell: number): number => steps[cell] ?? Number.POSITIVE_INFINITY;
  const [nearest] = snacks.map(({ cell }) => cell).sort((a, b) => stepsTo(a) - stepsTo(b));
  if (!golden || (nearest !== undefined && stepsTo(nearest) <= 1)) return nearest;
  return stepsTo(golden.cell) * ticksPerCell(cat) < golden.ticksLeft ? golden.cell : nearest;
}

/** The side of `corner` that leads to the best snack, going round any dog. */
function chooseSide(sight: Sight, corner: number, tuning: MazeTuning, margin: number): MazeSide | undefined {
  const { maze, cat } = sight;
  const direct = pathDistances(maze, corner);
  const risky = riskyCells(sight, direct, tuning, margin);
  const others = { ...sight, snacks: sight.snacks.filter(({ cell }) => cell !== corner) };
  const target = chooseTarget(others, risky.length > 0 ? pathDistances(maze, corner, risky) : direct);
  if (target === undefined || target === corner) return undefined;
  const fromTarget = pathDistances(maze, target, risky);
  const cost = (side: MazeSide): number => {
    const next = cellBeside(maze, corner, side) ?? corner;
    const danger = risky.includes(next) ? 1000 : 0;
    return Math.min(fromTarget[next] ?? 0, 500) + danger + (OPPOSITE[side] === cat.heading ? 0.5 : 0);
  };
  return MAZE_SIDES.filter((side) => !hasWall(maze, corner, side)).sort((a, b) => cost(a) - cost(b))[0];
}

/** `margin` is how many more ticks to leave between the cat and a dog. */
export function planRoute(sight: Sight, tuning: MazeTuning, margin: number): Route {
  return {
    sideAt: (corner) => chooseSide(sight, corner, tuning, margin),
    hasSnack: (cell) => [...sight.snacks, sight.golden].some((snack) => snack?.cell === cell),
    isSafe: (cell) => sight.dogs.every((dog) => distance(dog, middleOf(cell)) > CELL),
  };
}
