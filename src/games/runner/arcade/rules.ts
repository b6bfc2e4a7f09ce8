import { defineGame, type Setup } from 'oraksil';
import { CHILD_ON_SCREEN, SCREEN, TILE } from '../sizes.ts';
import { controlChild, newChild } from './child.ts';
import { bumpIntoWall, dieInPit, stumble } from './collisions.ts';
import { groundY } from './columns.ts';
import { crumbleLedges } from './ledges.ts';
import { takePickups } from './pickups.ts';
import { extendLand, FIRST_DEPTH } from './pieces.ts';
import { advanceSeason, ENDING_TICKS, playEnding, scoreDistance } from './progress.ts';
import { channels, events, type RunnerTick, type RunnerTuning, type State } from './state.ts';
import { moveTiger, newTiger, tossCake } from './tiger.ts';
import { TUNING } from './tuning.ts';

function start(setup: Setup<RunnerTuning>): State {
  const { tuning } = setup;
  const child = newChild({ x: CHILD_ON_SCREEN, y: groundY(FIRST_DEPTH) }, tuning.runSpeed);
  const state: State = {
    now: 0,
    child,
    land: [],
    pieces: 0,
    tiger: newTiger(child, tuning),
    pickups: [],
    tossed: null,
    cakes: tuning.firstCakes,
    streak: 0,
    season: 0,
    seasonStartTick: 0,
    furthestColumn: Math.floor(child.x / TILE),
    score: 0,
    phase: 'running',
    endingTicks: 0,
  };
  extendLand(state, setup);
  return state;
}

function step(state: State, tick: RunnerTick): void {
  state.now = tick.now;
  if (state.phase !== 'running') {
    playEnding(state);
    moveTiger(state, tick);
    return;
  }
  const isAtWall = controlChild(state, tick);
  bumpIntoWall(state, tick, isAtWall);
  stumble(state, tick);
  crumbleLedges(state, tick);
  takePickups(state, tick);
  dieInPit(state, tick);
  tossCake(state, tick);
  moveTiger(state, tick);
  scoreDistance(state, tick);
  advanceSeason(state, tick);
  extendLand(state, tick);
}

export const game = defineGame({
  id: 'runner',
  size: SCREEN,
  channels,
  events,
  modes: { arcade: { revision: 2, tuning: TUNING, medals: [3000, 30_000, 56_000] } },
  start,
  step,
  status: ({ score, endingTicks }) => ({ score, outcome: endingTicks < ENDING_TICKS ? 'playing' : 'lost' }),
  observe: ({ child, tiger, cakes }) => [child.x, child.y, tiger.x, cakes],
});
