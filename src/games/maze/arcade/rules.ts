import { defineGame, type Setup, TICKS_PER_SECOND } from 'oraksil';
import { SCREEN } from '../sizes.ts';
import { newCat } from './cat.ts';
import { countDownChain } from './chain.ts';
import { runClock } from './clock.ts';
import { walkDogs } from './dogs.ts';
import { beginRebuild, continueRebuild, planMarket } from './market.ts';
import { moveCat } from './movement.ts';
import { countDownGolden, spawnSnack } from './snacks.ts';
import { channels, events, type MazeTick, type MazeTuning, type State } from './state.ts';
import { TUNING } from './tuning.ts';
import { bufferTurns } from './turns.ts';

function start(setup: Setup<MazeTuning>): State {
  const { random, tuning } = setup;
  const state: State = {
    maze: planMarket(0, setup).maze,
    market: 0,
    rebuild: undefined,
    cat: newCat(tuning.pace),
    snacks: [],
    golden: undefined,
    dogs: [],
    ticksLeft: tuning.seconds * TICKS_PER_SECOND,
    endingTicksLeft: tuning.endingTicks,
    score: 0,
    eaten: 0,
    lastEatTick: undefined,
    chain: 0,
    chainTicks: 0,
  };
  for (let index = 0; index < tuning.snacks; index++) spawnSnack(state, index, random('snacks'), tuning, 0);
  return state;
}

function step(state: State, tick: MazeTick): void {
  if (state.ticksLeft === 0) {
    state.endingTicksLeft--;
    return;
  }
  bufferTurns(state.cat, state.maze, tick.pressed, tick.tuning);
  if (state.rebuild) {
    continueRebuild(state, tick);
    return;
  }
  walkDogs(state, tick);
  moveCat(state, tick);
  countDownChain(state, tick);
  countDownGolden(state, tick);
  runClock(state, tick);
  if (state.ticksLeft > 0) beginRebuild(state, tick);
}

export const game = defineGame({
  id: 'maze',
  size: SCREEN,
  channels,
  events,
  modes: { arcade: { revision: 2, tuning: TUNING, medals: [800, 6000, 8500] } },
  start,
  step,
  status: ({ score, endingTicksLeft }) => ({ score, outcome: endingTicksLeft > 0 ? 'playing' : 'lost' }),
  observe: ({ cat, ticksLeft, eaten }) => [cat.x, cat.y, ticksLeft, eaten],
});
