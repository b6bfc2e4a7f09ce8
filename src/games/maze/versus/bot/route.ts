import { cellBeside, hasWall, MAZE_SIDES, type MazeSide } from 'oraksil/parts';
import { ticksPerCell } from '../../arcade/bot/forecast.ts';
import type { Route } from '../../arcade/bot/steering.ts';
import { OPPOSITE } from '../../arcade/walls.ts';
import type { Sight } from './sight.ts';

/** Cells of path between two cells. */
export type Steps = (from: number, to: number) => number;

/** How many cells farther the bot will run for a chilli than for a snack, and for a cat that it can rob. */
const CHILLI_WORTH = 4;
const ROBBERY_WORTH = 5;
/** How many cells farther away a snack seems if another cat will get there first. */
const LOST_RACE = 8;
/** Cells from a fast cat within which the bot runs away. */
const TOO_CLOSE = 3;

function chooseTarget({ cat, others, snacks, chilli }: Sight, from: number, steps: Steps): number | undefined {
  const raceTo = (cell: number): number => {
    const isLost = others.some((other) => (steps(other.cell, cell) + 1) / other.pace < steps(from, cell) / cat.pace);
    // Two bots that met would stay together for good if they liked the same cells, so taste goes by starting corner.
    const taste = ((cell * (cat.corner + 1) + cat.corner) % 5) / 5;
    return steps(from, cell) + (isLost ? LOST_RACE : 0) + taste;
  };
  const targets = snacks.map((cell) => ({ cell, cost: raceTo(cell) }));
  if (chilli !== undefined) targets.push({ cell: chilli, cost: raceTo(chilli) - CHILLI_WORTH });
  for (const { cell, snacks: held, chilliTicks, safeTicks } of others) {
    const canRob = held > 0 && chilliTicks + safeTicks === 0 && steps(from, cell) * ticksPerCell(cat) < cat.chilliTicks;
    if (canRob) targets.push({ cell, cost: steps(from, cell) - ROBBERY_WORTH });
  }
  return targets.filter(({ cell }) => cell !== from).sort((a, b) => a.cost - b.cost || a.cell - b.cell)[0]?.cell;
}

export function planRoute(sight: Sight, steps: Steps): Route {
  const { maze, cat, others, snacks, chilli } = sight;
  const canBeRobbed = cat.snacks > 0 && cat.chilliTicks + cat.safeTicks === 0;
  const robbers = others.filter(({ chilliTicks }) => canBeRobbed && chilliTicks > 0);
  const dangerAt = (cell: number): number =>
    Math.max(0, ...robbers.map((robber) => TOO_CLOSE - steps(robber.cell, cell)));
  return {
    sideAt(corner): MazeSide | undefined {
      const target = chooseTarget(sight, corner, steps);
      if (target === undefined) return undefined;
      const cost = (side: MazeSide): number => {
        const next = cellBeside(maze, corner, side) ?? corner;
        return steps(target, next) + 10 * dangerAt(next) + (OPPOSITE[side] === cat.heading ? 0.5 : 0);
      };
      return MAZE_SIDES.filter((side) => !hasWall(maze, corner, side)).sort((a, b) => cost(a) - cost(b))[0];
    },
    hasSnack: (cell) => cell === chilli || snacks.includes(cell),
    isSafe: (cell) => dangerAt(cell) === 0,
  };
}
