// The rules: what the game remembers, and how that changes on each tick.

import { defineGame } from 'oraksil';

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

// `index` is the column's place in the list: 0, 1, 2...
function makeColumn(index: number, depth: number): Column {
  const x = index * TILE;
  const y = LOWEST_GROUND - depth * TILE;
  return { x, y, depth };
}

// The depth of each column, from left to right.
const WEST = [1, 1, 1, 1, 0, 0, 1, 2, 2, -1, -1, 2];
const EAST = [3, 4, 4, 3, 1, 1, -1, 0, 0, 1, 2, 2];

export interface State {
  land: Column[];
}

// This runs once, at the beginning.
function start(): State {
  const land: Column[] = [];
  for (const depth of WEST.concat(EAST)) {
    land.push(makeColumn(land.length, depth));
  }
  return { land };
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'runner',
  size: SCREEN,
  channels: {},
  modes: { classic: { revision: 1, tuning: {} } },
  start,
  step: () => {},
  status: () => ({ score: 0, outcome: 'playing' }),
});
