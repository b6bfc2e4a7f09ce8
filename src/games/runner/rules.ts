import { defineGame, type Setup, type Status } from 'oraksil';
import { moveChild, newChild, run, walk } from './child.ts';
import { columnAt, groundY, TILE } from './columns.ts';
import { crumbleLedges } from './ledges.ts';
import { buildMap, MAP_COLUMNS } from './map.ts';
import { bumpIntoWall, dieInPit, dieOnSpike, stumble } from './mishaps.ts';
import { extendLand, FIRST_DEPTH } from './pieces.ts';
import { ENDING_TICKS, playEnding, reachFlag, scoreDistance, turnSeason } from './progress.ts';
import { CHILD_ON_SCREEN, channels, events, type RunnerTick, type RunnerTuning, SCREEN, type State } from './state.ts';
import { chase, newTiger, tossCake } from './tiger.ts';
import { takeTreats } from './treats.ts';
import { arcade, classic } from './tuning.ts';

function newState(x: number, y: number, tuning: RunnerTuning): State {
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
  return { ...newState(x, columnAt(land, x)?.y ?? 0, setup.tuning), land, flag: (MAP_COLUMNS - 2.5) * TILE };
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
  const state = newState(CHILD_ON_SCREEN, groundY(FIRST_DEPTH), setup.tuning);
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
  size: SCREEN,
  channels,
  events,
  modes: {
    arcade: {
      revision: 1,
      tuning: arcade,
      start: startArcade,
      step: stepArcade,
      channels: ['jump', 'slide', 'toss'],
      medals: [2000, 12_000, 35_000],
    },
    classic: {
      revision: 1,
      tuning: classic,
      start: startClassic,
      step: stepClassic,
      channels: ['left', 'right', 'jump'],
      medals: [500, 2000, 6000],
    },
  },
  status,
  observe: ({ child, tiger, cakes }) => [child.x, child.y, tiger?.x ?? 0, cakes],
});
