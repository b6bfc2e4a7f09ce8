import { combineModes, defineGame, type Game, type Status } from 'oraksil';
import { createCamera, createTransition, resetCamera, startTransition, stepTransition } from 'oraksil/parts';
import { keepTogether, moveCamera } from './camera.ts';
import { moveEnemies } from './enemies.ts';
import { createHero, isPlaying, stepHero } from './hero.ts';
import { createLevel, LEVEL_NAMES, type LevelName, mapOf, moveLifts } from './levels.ts';
import { CHANNELS, EVENTS, type GameSetup, type GameTick, SCREEN, type State, type Types } from './state.ts';
import { collectPickups, meetEnemies, passCheckpoints, reachGoal } from './touches.ts';
import { TUNING } from './tuning.ts';

/** How long the heroes cheer at the goal. */
const CHEER_TICKS = 110;

function start(players: number, { tuning, options }: GameSetup): State {
  const level = createLevel(LEVEL_NAMES.indexOf(options.firstLevel as LevelName));
  const state: State = {
    level,
    heroes: Array.from({ length: players }, (_, player) => createHero(player, level.checkpoint, tuning.hearts)),
    camera: createCamera(SCREEN),
    transition: createTransition(30),
    score: 0,
    tangerines: 0,
    hasWon: false,
  };
  placeHeroes(state);
  return state;
}

/** Puts the heroes side by side at the level's start. One who had no hearts left gets one. */
function placeHeroes(state: State): void {
  const { x, y } = state.level.checkpoint;
  state.heroes = state.heroes.map(({ player, hearts }) =>
    createHero(player, { x: x - 16 * player, y }, Math.max(hearts, 1)),
  );
  resetCamera(state.camera);
  moveCamera(state);
}

function leaveLevel(state: State): void {
  const { level, transition } = state;
  if (level.clearedTicks > 0) level.clearedTicks++;
  if (level.clearedTicks > CHEER_TICKS) {
    if (level.index + 1 < LEVEL_NAMES.length) startTransition(transition, level.index + 1);
    else state.hasWon = true;
  }
  const next = stepTransition(transition);
  if (next === undefined) return;
  state.level = createLevel(next);
  placeHeroes(state);
}

function step(state: State, tick: GameTick): void {
  const { level, heroes } = state;
  level.clock++;
  moveLifts(level);
  moveEnemies(level, mapOf(level).layers.ground);
  for (const hero of heroes) {
    stepHero(hero, level, tick);
    for (const touch of [collectPickups, passCheckpoints, meetEnemies, reachGoal]) {
      if (isPlaying(hero) && level.clearedTicks === 0) touch(hero, state, tick);
    }
  }
  keepTogether(state, tick);
  moveCamera(state);
  leaveLevel(state);
}

function status({ heroes, score, hasWon }: State): Status {
  if (hasWon) return { score, outcome: 'won' };
  return { score, outcome: heroes.some(({ hearts, hurtTicks }) => hearts > 0 || hurtTicks > 0) ? 'playing' : 'lost' };
}

function defineMode(name: string, players: number): Game<Types> {
  return defineGame({
    id: 'tangerine-trail',
    size: SCREEN,
    players,
    channels: CHANNELS,
    events: EVENTS,
    // A run that starts at a later level is practice, and sets no record.
    options: { firstLevel: { choices: LEVEL_NAMES, default: LEVEL_NAMES[0] as LevelName, practice: true } },
    modes: { [name]: { revision: 1, tuning: TUNING, medals: [600, 1100, 1500] } },
    start: (setup) => start(players, setup),
    step,
    status,
    observe: ({ heroes }) => heroes.flatMap(({ x, y, hearts }) => [x, y, hearts]),
  });
}

export const modes = [defineMode('arcade', 1), defineMode('together', 2)] as const;
export const game = combineModes(modes);
