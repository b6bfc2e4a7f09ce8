// The rules: what the game remembers, and how that changes on each tick.

import type { Random, Setup, Tick } from 'oraksil';
import { defineGame } from 'oraksil';

// State 0 is a pit, 1 is low ground and 2 is high ground.
const DEPTHS = [-1, 0, 2];

// Row n has the chances of states 0, 1 and 2, after state n.
const MATRIX = [
  [0.4, 0.6, 0.0],
  [0.2, 0.5, 0.3],
  [0.0, 0.3, 0.7],
];

function pickState(row: number[], roll: number): number {
  let total = 0;
  for (const [state, chance] of row.entries()) {
    total += chance;
    if (roll < total) return state;
  }

  // In case rounding leaves the total just below the roll.
  return 1;
}

// `a ?? b` is b if there is no a, as when a list is too short.
function addColumn(state: State, random: Random): void {
  state.last = pickState(MATRIX[state.last] ?? [], random.next());
  const depth = DEPTHS[state.last] ?? 0;
  state.land.push(makeColumn(state.land.length, depth));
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
  last: number;
}

function makeColumn(index: number, depth: number): Column {
  const x = index * TILE;
  const y = LOWEST_GROUND - depth * TILE;
  return { x, y, depth };
}

function start({ random }: Setup): State {
  const state: State = { land: [], last: 1 };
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
