// The rules: what the game remembers, and how that changes on each tick.

import type { Random, Setup, Tick } from 'oraksil';
import { defineGame } from 'oraksil';

// The chain's three states. `|` means "or".
type Ground = 'pit' | 'low' | 'high';
const DEPTHS = { pit: -1, low: 0, high: 2 };

function nextGround(before: Ground, random: Random): Ground {
  const roll = random.next();
  if (before === 'pit') {
    if (roll < 0.4) return 'pit';
    return 'low';
  }
  if (before === 'high') {
    if (roll < 0.3) return 'low';
    return 'high';
  }
  if (roll < 0.2) return 'pit';
  if (roll < 0.7) return 'low';
  return 'high';
}

function addColumn(state: State, random: Random): void {
  state.last = nextGround(state.last, random);
  state.land.push(makeColumn(state.land.length, DEPTHS[state.last]));
}

export const SCREEN = { width: 1200, height: 750 };
// A column's width, and the height of one step up or down.
export const TILE = 50;
// The y of the lowest ground.
export const LOWEST_GROUND = 600;

export interface Column {
  // Its top left corner.
  x: number;
  y: number;
  // Steps above the lowest ground. Below 0 is a pit.
  depth: number;
}

export interface State {
  land: Column[];
  // All that the chain remembers.
  last: Ground;
}

function makeColumn(index: number, depth: number): Column {
  const x = index * TILE;
  const y = LOWEST_GROUND - depth * TILE;
  return { x, y, depth };
}

function start({ random }: Setup): State {
  const state: State = { land: [], last: 'low' };
  while (state.land.length < 20) addColumn(state, random('land'));
  return state;
}

// Adds a column on every 20th tick. `%` is the remainder, as in Python.
function step(state: State, { now, random }: Tick): void {
  if (now % 20 === 0) addColumn(state, random('land'));
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'runner',
  size: SCREEN,
  channels: {},
  modes: { classic: { revision: 1, tuning: {} } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
