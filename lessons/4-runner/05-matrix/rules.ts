// The rules: what the game remembers, and how that changes on each tick.

import type { Random, Setup, Tick } from 'oraksil';
import { defineGame } from 'oraksil';
import { markovChain } from 'oraksil/parts';
import { MATRIX } from '../matrix.ts';

// A chain of the states 0 to 29, with the chances in MATRIX.
export const terrainChain = markovChain([...MATRIX.keys()], MATRIX);

export function depthOf(state: number): number {
  return Math.floor(state / 3) - 5;
}

// State 16 is flat ground at depth 0. `at(-1)` is Python's `[-1]`.
function addColumn({ land, states }: State, random: Random): void {
  const next = terrainChain.next(states.at(-1) ?? 16, random);
  states.push(next);
  land.push(makeColumn(land.length, depthOf(next)));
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
  // The chain's state for each column.
  states: number[];
}

function makeColumn(index: number, depth: number): Column {
  const x = index * TILE;
  const y = LOWEST_GROUND - depth * TILE;
  return { x, y, depth };
}

function start({ random }: Setup): State {
  const state: State = { land: [], states: [] };
  while (state.land.length < 100) addColumn(state, random('land'));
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
