import { distance, type Hands } from 'oraksil';
import { cellBeside, hasWall, MAZE_SIDES, type MazeSide, pathDistances } from 'oraksil/parts';
import { cellOf, type Keys, seatIn } from '../cat.ts';
import { CELL, middleOf, OPPOSITE } from '../grid.ts';
import type { channels, MazeTuning } from '../state.ts';
import { nextCorner } from '../turns.ts';
import { riskyCells, ticksPerCell } from './forecast.ts';
import type { Sight } from './sight.ts';

/** The golden snack if it can be reached in time, or else the nearest. */
function chooseTarget({ cat, snacks, golden }: Sight, steps: readonly number[]): number | undefined {
  const stepsTo = (cell: number): number => steps[cell] ?? Number.POSITIVE_INFINITY;
  const [nearest] = snacks.map(({ cell }) => cell).sort((a, b) => stepsTo(a) - stepsTo(b));
  if (!golden || (nearest !== undefined && stepsTo(nearest) <= 1)) return nearest;
  return stepsTo(golden.cell) * ticksPerCell(cat) < golden.ticksLeft ? golden.cell : nearest;
}

/** The way out of `corner` that leads to the best snack, going round any dog. */
function chooseWay(sight: Sight, corner: number, tuning: MazeTuning): MazeSide | undefined {
  const { alleys, cat } = sight;
  const direct = pathDistances(alleys, corner);
  const risky = riskyCells(sight, direct, tuning);
  const others = { ...sight, snacks: sight.snacks.filter(({ cell }) => cell !== corner) };
  const target = chooseTarget(others, risky.length > 0 ? pathDistances(alleys, corner, risky) : direct);
  if (target === undefined || target === corner) return undefined;
  const fromTarget = pathDistances(alleys, target, risky);
  const cost = (side: MazeSide): number => {
    const next = cellBeside(alleys, corner, side) ?? corner;
    const danger = risky.includes(next) ? 1000 : 0;
    return Math.min(fromTarget[next] ?? 0, 500) + danger + (OPPOSITE[side] === cat.heading ? 0.5 : 0);
  };
  return MAZE_SIDES.filter((side) => !hasWall(alleys, corner, side)).sort((a, b) => cost(a) - cost(b))[0];
}

export function steer(
  sight: Sight,
  hands: Hands<typeof channels>,
  tuning: MazeTuning,
  cornering: number,
): Partial<Keys> {
  const { held, hold } = hands;
  const { alleys, cat } = sight;
  const corner = nextCorner(cat, alleys, cornering);
  const way = chooseWay(sight, corner, tuning);
  if (!way) return held;
  if (OPPOSITE[way] === cat.heading && cat.isMoving) {
    // Turning back takes effect at once, so it has to wait until the snack ahead is eaten.
    const isFeeding = [...sight.snacks, sight.golden].some((snack) => snack?.cell === corner);
    const isClear = sight.dogs.every((dog) => distance(dog, middleOf(corner)) > CELL);
    // And a key is held for some ticks, in which the cat must not run past the turning that it goes back for.
    const behind = cellBeside(alleys, corner, way) ?? corner;
    const isTooSoon = (distance(cat, seatIn(behind)) / CELL) * ticksPerCell(cat) < hold + 1;
    if (isClear && (isFeeding || (isTooSoon && chooseWay(sight, behind, tuning) !== way))) return held;
  }
  const isOnCourse = way === cat.heading && cat.turns.length === 0;
  // A key that is already down has to come up before it can ask for another turn.
  const isStale = cornering > 0 && held[way] && !isOnCourse && !cat.turns.includes(way) && cellOf(cat) === corner;
  return isStale ? {} : { [way]: true };
}
