// The rules: what the game remembers, and how that changes on each tick.

import type { Random, Setup, Tick } from 'oraksil';
import { defineGame } from 'oraksil';

export const SCREEN = { width: 1200, height: 750 };
// A column's width, and the height of one step up or down.
export const TILE = 50;
// The y of the lowest ground.
export const LOWEST_GROUND = 600;
// How many pixels the child's jump rises.
export const JUMP_HEIGHT = 154;

export interface Column {
  // Its top left corner.
  x: number;
  y: number;
  // Steps above the lowest ground. Below 0 is a pit.
  depth: number;
}

export interface State {
  land: Column[];
}

function addColumn({ land }: State, random: Random): void {
  const depth = random.int(0, 6);
  land.push(makeColumn(land.length, depth));
}

// Whether the climb from one column to the next is more than a jump.
export function isTooHigh(from: Column, to: Column): boolean {
  return from.y - to.y > JUMP_HEIGHT;
}

function makeColumn(index: number, depth: number): Column {
  const x = index * TILE;
  const y = LOWEST_GROUND - depth * TILE;
  return { x, y, depth };
}

function start({ random }: Setup): State {
  const state: State = { land: [] };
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
