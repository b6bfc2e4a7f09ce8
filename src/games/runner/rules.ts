import { defineGame, type Setup, type Status } from 'oraksil';
import { newChild, run, walk } from './child.ts';
import { columnAt, groundY, TILE } from './columns.ts';
import { buildMap, MAP_COLUMNS } from './map.ts';
import { extendLand, FIRST_DEPTH } from './pieces.ts';
import {
  bumpIntoWall,
  crumbleLedges,
  dieInPit,
  dieOnSpike,
  ENDING_TICKS,
  moveChild,
  playEnding,
  reachFlag,
  scoreDistance,
  stumble,
  turnSeason,
} from './progress.ts';
import {
  CHILD_ON_SCREEN,
  channels,
  events,
  HEIGHT,
  type RunnerTick,
  type RunnerTuning,
  type State,
  WIDTH,
} from './state.ts';
import { chase, newTiger, tossCake } from './tiger.ts';
import { takeTreats } from './treats.ts';
import { arcade, classic } from './tuning.ts';

function stateAt(x: number, y: number, tuning: RunnerTuning): State {
  return {
    clock: 0,
    child: newChild({ x, y }, tuning.runSpeed),
    land: [],
    pieces: 0,
    flag: null,
    tiger: null,
    treats: [],
    tossed: null,
    cakes: tuning.firstCakes,
    streak: 0,
    season: 0,
    seasonAt: 0,
    furthest: Math.floor(x / TILE),
    score: 0,
    fate: 'running',
    ending: 0,
  };
}

function startClassic(setup: Setup<RunnerTuning>): State {
  const land = buildMap(setup);
  const x = 2.5 * TILE;
  return { ...stateAt(x, columnAt(land, x)?.y ?? 0, setup.tuning), land, flag: (MAP_COLUMNS - 2.5) * TILE };
}

function stepClassic(state: State, tick: RunnerTick): void {
  state.clock = tick.now;
  if (state.fate !== 'running') {
    playEnding(state, tick);
    return;
  }
  moveChild(state, tick, walk);
  dieOnSpike(state, tick);
  dieInPit(state, tick);
  scoreDistance(state, tick);
  reachFlag(state, tick);
}

function startArcade(setup: Setup<RunnerTuning>): State {
  const state = stateAt(CHILD_ON_SCREEN, groundY(FIRST_DEPTH), setup.tuning);
  state.tiger = newTiger(state.child, setup.tuning);
  extendLand(state, setup);
  return state;
}

function stepArcade(state: State, tick: RunnerTick): void {
  state.clock = tick.now;
  if (state.fate !== 'running') {
    playEnding(state, tick);
    chase(state, tick);
    return;
  }
  const isAtWall = moveChild(state, tick, run);
  bumpIntoWall(state, tick, isAtWall);
  stumble(state, tick);
  crumbleLedges(state, tick);
  takeTreats(state, tick);
  dieInPit(state, tick);
  tossCake(state, tick);
  chase(state, tick);
  scoreDistance(state, tick);
  turnSeason(state, tick);
  extendLand(state, tick);
}

function status({ score, fate, ending }: State): Status {
  return { score, outcome: ending < ENDING_TICKS ? 'playing' : fate === 'home' ? 'won' : 'lost' };
}

export const runner = defineGame({
  id: 'runner',
  size: { width: WIDTH, height: HEIGHT },
  channels,
  events,
  modes: {
    arcade: {
      revision: 1,
      tuning: arcade,
      channels: ['jump', 'slide', 'toss'],
      medals: [2000, 12_000, 35_000],
      start: startArcade,
      step: stepArcade,
    },
    classic: {
      revision: 1,
      tuning: classic,
      channels: ['left', 'right', 'jump'],
      medals: [500, 2000, 6000],
      start: startClassic,
      step: stepClassic,
    },
  },
  status,
  observe: ({ child, tiger, cakes }) => [child.x, child.y, tiger?.x ?? 0, cakes],
});
