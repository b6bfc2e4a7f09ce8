import { defineBot, distance, type Hands, TICKS_PER_SECOND } from 'oraksil';
import { cellBeside, hasWall, MAZE_SIDES, type Maze, type MazeSide, pathDistances } from 'oraksil/parts';
import { cellOf, followHeldKey, type Keys, STRIDE, seatIn, stepCat, stepsDue } from './cat.ts';
import { dogSpeed, walkDog } from './dogs.ts';
import { CELL, cellAt, middleOf, OPPOSITE } from './grid.ts';
import { maze } from './rules.ts';
import { snackUnder } from './snacks.ts';
import type { Cat, channels, Dog, MazeTuning } from './state.ts';
import { bufferTurns, followTurns, nextCorner } from './turns.ts';

interface Sight {
  alleys: Maze;
  market: number;
  /** Ticks until the stalls have stopped moving. */
  wait: number;
  cat: Cat;
  snacks: { cell: number }[];
  golden: { cell: number; ticksLeft: number } | undefined;
  /** Their beats show as paw prints. */
  dogs: Dog[];
}

/** Plays the keys pressed since the sight was taken, to work out where things are by now. */
function catchUp(seen: Sight, since: readonly Keys[], tuning: MazeTuning, isBuffered: boolean): Sight {
  const cat = { ...seen.cat, turns: [...seen.cat.turns] };
  const dogs = seen.dogs.map((dog) => ({ ...dog }));
  let { snacks } = seen;
  for (const [index, keys] of since.entries()) {
    const before = since[index - 1] ?? keys;
    if (isBuffered) bufferTurns(cat, seen.alleys, (side) => keys[side] && !before[side], tuning);
    if (index < seen.wait) continue;
    for (const dog of dogs) walkDog(dog, dogSpeed(seen.market, tuning), tuning);
    for (let steps = stepsDue(cat); steps > 0; steps--) {
      if (isBuffered) followTurns(cat, seen.alleys, keys, tuning.cornering);
      else followHeldKey(cat, seen.alleys, keys);
      stepCat(cat, seen.alleys);
      const eaten = snackUnder(cat, snacks);
      if (eaten) snacks = snacks.filter((snack) => snack !== eaten);
    }
  }
  return { ...seen, cat, dogs, snacks };
}

function ticksPerCell(cat: Cat): number {
  return ((CELL / STRIDE) * TICKS_PER_SECOND) / cat.pace;
}

/** The cells that a dog is in, or will be passing through about when the cat could get there. */
function riskyCells({ cat, dogs, market }: Sight, steps: readonly number[], tuning: MazeTuning): number[] {
  if (cat.safeTicks > 2 * ticksPerCell(cat)) return [];
  const risky: number[] = [];
  for (const seen of dogs) {
    const dog = { ...seen };
    for (let tick = 0; tick < 6 * ticksPerCell(cat); tick++) {
      walkDog(dog, dogSpeed(market, tuning), tuning);
      const cell = cellAt(dog);
      const arrival = (steps[cell] ?? 0) * ticksPerCell(cat);
      if (Math.abs(arrival - tick) < 1.5 * ticksPerCell(cat) && !risky.includes(cell)) risky.push(cell);
    }
  }
  return risky;
}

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

function steer(sight: Sight, hands: Hands<typeof channels>, tuning: MazeTuning, cornering: number): Partial<Keys> {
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

export const bot = defineBot(maze, {
  see: ({ alleys, market, rebuild, cat, snacks, golden, dogs }): Sight => ({
    alleys: { ...alleys, walls: alleys.walls.slice() },
    market,
    wait: rebuild?.ticksLeft ?? 0,
    cat: { ...cat, centre: { ...cat.centre }, turns: [...cat.turns] },
    snacks: snacks.map(({ cell }) => ({ cell })),
    golden: golden && { ...golden },
    dogs: dogs.map((dog) => ({ ...dog, beat: [...dog.beat] })),
  }),
  begin({ mode, tuning }) {
    const isBuffered = mode === 'arcade';
    return {
      decide: (sight, hands) =>
        steer(catchUp(sight, hands.since, tuning, isBuffered), hands, tuning, isBuffered ? tuning.cornering : 0),
    };
  },
  goals: {
    arcade: { name: '25 snacks', within: 5 * 60 * TICKS_PER_SECOND, reached: ({ eaten }) => eaten >= 25 },
    classic: { name: '10 snacks', within: 60 * TICKS_PER_SECOND, reached: ({ eaten }) => eaten >= 10 },
  },
});
