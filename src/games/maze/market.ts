import { approach, type Setup } from 'oraksil';
import { backtrackerMaze, type Maze, openDeadEnds, primMaze } from 'oraksil/parts';
import { cellOf, glide, STRIDE, seatIn } from './cat.ts';
import { layBeats, newDog } from './dogs.ts';
import { COLUMNS, middleOf, ROWS } from './grid.ts';
import { serveByDistance } from './snacks.ts';
import type { MazeTick, MazeTuning, State } from './state.ts';

/** Market number `n`: its alleys, and a beat for each dog. The two ways of carving take turns. */
export function planMarket(n: number, { course, tuning }: Setup<MazeTuning>): { alleys: Maze; beats: number[][] } {
  const random = course('market', n);
  const alleys = (n % 2 === 0 ? backtrackerMaze : primMaze)(COLUMNS, ROWS, random);
  openDeadEnds(alleys, tuning.loopShare, random);
  return { alleys, beats: layBeats(alleys, random, Math.min(n, tuning.mostDogs), tuning.beatLength) };
}

export function isRebuildDue(state: State, tuning: MazeTuning): boolean {
  return state.eaten >= (state.market + 1) * tuning.snacksPerMarket;
}

export function beginRebuild(state: State, tick: MazeTick): void {
  const { tuning, emit } = tick;
  if (!isRebuildDue(state, tuning)) return;
  const { alleys, beats } = planMarket(++state.market, tick);
  const here = cellOf(state.cat);
  state.rebuild = { from: state.alleys, ticksLeft: tuning.rebuildTicks };
  state.alleys = alleys;
  state.dogs = beats.map((beat) => newDog(beat, here, tuning));
  if (state.golden) emit('goldenWent', middleOf(state.golden.cell));
  state.golden = undefined;
  state.snacks = [];
  Object.assign(state.cat, { heading: undefined, isMoving: false, turns: [] });
  emit('rebuilding', middleOf(here));
}

/** While the stalls move, the cat settles in the middle of its cell, where no wall can come down on it. */
export function continueRebuild(state: State, { now, tuning, random, emit }: MazeTick): void {
  const { cat, rebuild } = state;
  if (!rebuild) return;
  const seat = seatIn(cellOf(cat));
  cat.x = approach(cat.x, seat.x, STRIDE);
  cat.y = approach(cat.y, seat.y, STRIDE);
  glide(cat, state.alleys);
  // The snacks come out half-way through, which leaves time to pick a route.
  if (--rebuild.ticksLeft === Math.floor(tuning.rebuildTicks / 2)) {
    for (let place = 0; place < tuning.snacks; place++) serveByDistance(state, place, random('snacks'), tuning, now);
  }
  if (rebuild.ticksLeft > 0) return;
  state.rebuild = undefined;
  emit('rebuilt', cat.centre);
}
