import { defineGame, type Setup, type Status, TICKS_PER_SECOND } from 'oraksil';
import { backtrackerMaze, type Maze } from 'oraksil/parts';
import { newCat } from './cat.ts';
import { coolChain } from './chain.ts';
import { playEnding, runClock } from './clock.ts';
import { walkDogs } from './dogs.ts';
import { COLUMNS, ROWS } from './grid.ts';
import { beginRebuild, continueRebuild, planMarket } from './market.ts';
import { prowlByBufferedTurns, prowlByHeldKeys } from './prowl.ts';
import { anyCell, coolGolden, serveByDistance, serveSnack } from './snacks.ts';
import { channels, events, type MazeTick, type MazeTuning, SCREEN, type State } from './state.ts';
import { arcade, classic } from './tuning.ts';
import { bufferTurns } from './turns.ts';

export function newState(alleys: Maze, tuning: MazeTuning): State {
  return {
    alleys,
    market: 0,
    rebuild: undefined,
    cat: newCat(tuning.pace),
    snacks: [],
    golden: undefined,
    dogs: [],
    ticksLeft: tuning.seconds * TICKS_PER_SECOND,
    ending: tuning.endingTicks,
    score: 0,
    eaten: 0,
    ateAt: undefined,
    chain: 0,
    chainTicks: 0,
  };
}

function startClassic({ course, random, tuning }: Setup<MazeTuning>): State {
  const state = newState(backtrackerMaze(COLUMNS, ROWS, course('market', 0)), tuning);
  for (let place = 0; place < tuning.snacks; place++) {
    serveSnack(state, place, anyCell(random('snacks')), 0);
  }
  return state;
}

function stepClassic(state: State, tick: MazeTick): void {
  if (state.ticksLeft === 0) {
    playEnding(state);
    return;
  }
  prowlByHeldKeys(state, tick);
  runClock(state, tick);
}

function startArcade(setup: Setup<MazeTuning>): State {
  const { random, tuning } = setup;
  const state = newState(planMarket(0, setup).alleys, tuning);
  for (let place = 0; place < tuning.snacks; place++) serveByDistance(state, place, random('snacks'), tuning, 0);
  return state;
}

function stepArcade(state: State, tick: MazeTick): void {
  if (state.ticksLeft === 0) {
    playEnding(state);
    return;
  }
  bufferTurns(state.cat, state.alleys, tick.pressed, tick.tuning);
  if (state.rebuild) {
    continueRebuild(state, tick);
    return;
  }
  walkDogs(state, tick);
  prowlByBufferedTurns(state, tick);
  coolChain(state, tick);
  coolGolden(state, tick);
  runClock(state, tick);
  if (state.ticksLeft > 0) beginRebuild(state, tick);
}

function status({ score, ending }: State): Status {
  return { score, outcome: ending > 0 ? 'playing' : 'lost' };
}

export const maze = defineGame({
  id: 'maze',
  size: SCREEN,
  channels,
  events,
  modes: {
    arcade: { revision: 1, tuning: arcade, start: startArcade, step: stepArcade, medals: [800, 4000, 10_000] },
    classic: { revision: 1, tuning: classic, start: startClassic, step: stepClassic, medals: [5, 10, 16] },
  },
  status,
  observe: ({ cat, ticksLeft, eaten }) => [cat.x, cat.y, ticksLeft, eaten],
});
