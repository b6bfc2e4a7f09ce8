// A bot: a player that tries its moves on a copy of the child first.

import { defineGame } from 'oraksil';
import type { Child, Column, GameTuning, State } from './rules.ts';
import { game, LOWEST_GROUND, moveChild, touchesSpike } from './rules.ts';

// Called whenever the last move has ended. The bot plays what it returns.
function decide(sight: Sight): Result {
  let best = tryMove(WAIT, sight);
  for (const move of MOVES) {
    const result = tryMove(move, sight);
    if (result.isAlive && result.x > best.x) best = result;
  }
  return best;
}

// Ticks of running, of jumping straight up, and of flying to the right.
interface Move {
  run: number;
  rise: number;
  fly: number;
}

const WAIT: Move = { run: 0, rise: 10, fly: 0 };

// Four runs and fifteen jumps.
export const MOVES: Move[] = [];
for (const run of [60, 20, 4, 1]) MOVES.push({ run, rise: 0, fly: 0 });
for (const fly of [40, 32, 24, 16, 8]) {
  MOVES.push({ run: 8, rise: 0, fly });
  MOVES.push({ run: 0, rise: 0, fly });
  MOVES.push({ run: 0, rise: 5, fly });
}

interface Sight {
  child: Child;
  land: Column[];
  tuning: GameTuning;
}

interface Result {
  isAlive: boolean;
  // Where the move ends.
  x: number;
  y: number;
  // For each tick: the keys, and where they take her.
  path: { right: boolean; jump: boolean; x: number; y: number }[];
}

// Plays a move with the game's own rules, until she lands or dies.
export function tryMove({ run, rise, fly }: Move, sight: Sight): Result {
  const { land, tuning } = sight;
  const copy = { ...sight.child };
  const path: Result['path'] = [];
  const end = run + rise + fly;
  let isAlive = true;
  for (let n = 0; isAlive && (n < end || !copy.grounded); n++) {
    const right = n < run || (n >= run + rise && n < end);
    const jump = fly > 0 && n === run;
    const keys = { left: false, right, jump, jumpPressed: jump };
    moveChild(copy, land, keys, tuning);
    path.push({ right, jump, x: copy.x, y: copy.y });
    const isSpiked = touchesSpike(copy, land, tuning.hurtInset);
    isAlive = copy.y <= LOWEST_GROUND && !isSpiked;
  }
  return { isAlive, x: copy.x, y: copy.y, path };
}

export interface BotState extends State {
  isBotPlaying: boolean;
  // The child at the last decision, and what is left of that move.
  from: Child;
  path: Result['path'];
}

// The same game, with the bot at the keys until you press one.
export const botGame = defineGame({
  id: game.id,
  size: game.size,
  channels: game.channels,
  events: game.events,
  modes: { classic: { revision: 1, tuning: game.modes.classic.tuning } },
  start(setup): BotState {
    const state = game.start?.(setup) as State;
    const from = { ...state.child };
    return { ...state, isBotPlaying: true, from, path: [] };
  },
  step(state: BotState, tick) {
    const keys = tick.input;
    if (keys.left || keys.right || keys.jump) state.isBotPlaying = false;
    if (!state.isBotPlaying || state.phase !== 'running') {
      game.step?.(state, tick);
      return;
    }
    if (state.path.length === 0) {
      const { child, land } = state;
      state.from = { ...child };
      state.path = decide({ child, land, tuning: tick.tuning }).path;
    }
    const { right = false, jump = false } = state.path.shift() ?? {};
    const input = { left: false, right, jump };
    game.step?.(state, { ...tick, input, pressed: () => jump });
  },
  status: (state) => game.status(state),
});
