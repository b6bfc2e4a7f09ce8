import { cellBeside, hasWall, MAZE_SIDES, type MazeSide } from 'oraksil/parts';
import { ticksPerCell } from '../../arcade/bot/forecast.ts';
import type { Route } from '../../arcade/bot/steering.ts';
import { cellOf } from '../../arcade/cat.ts';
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

/** The cells that other cats will probably go for, and get to first. */
function lostRaces({ cat, others, snacks, chilli }: Sight, steps: Steps): number[] {
  return others.flatMap((other) => {
    const nearest = snacks.toSorted((a, b) => steps(other.cell, a) - steps(other.cell, b)).slice(0, 1);
    return [...nearest, ...(chilli === undefined ? [] : [chilli])].filter((cell) => {
      const lead = steps(cellOf(cat), cell) / cat.pace - steps(other.cell, cell) / other.pace;
      // Two bots that met would stay together for good unless one gave way. Their starting corners decide which.
      return lead > 0 || (other.cell === cellOf(cat) && lead === 0 && other.corner < cat.corner);
    });
  });
}

function chooseTarget(sight: Sight, from: number, steps: Steps): number | undefined {
  const { cat, others, snacks, chilli } = sight;
  const lost = lostRaces(sight, steps);
  const raceTo = (cell: number): number => steps(from, cell) + (lost.includes(cell) ? LOST_RACE : 0);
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
