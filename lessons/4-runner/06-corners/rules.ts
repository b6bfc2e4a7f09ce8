// The rules: what the game remembers, and how that changes on each tick.

import type { Random, Setup, Tick } from 'oraksil';
import { defineGame } from 'oraksil';
import { markovChain } from 'oraksil/parts';
import { MATRIX } from '../matrix.ts';

export interface Column {
  // Its top left corner.
  x: number;
  y: number;
  // Steps above the lowest ground. Below 0 is a pit.
  depth: number;
  shape: 'roundLeft' | 'flat' | 'roundRight';
}

function roundCorners(land: Column[]): void {
  for (const [index, column] of land.entries()) {
    if (isPit(column)) continue;
    // At an end of the list, a column stands in for its own neighbour.
    const left = land[index - 1] ?? column;
    const right = land[index + 1] ?? column;
    if (right.depth < column.depth) column.shape = 'roundRight';
    else if (left.depth < column.depth) column.shape = 'roundLeft';
    else column.shape = 'flat';
  }
}

export function isPit(column: Column): boolean {
  return column.depth < 0;
}

function addColumn(state: State, random: Random): void {
  state.last = terrainChain.next(state.last, random);
  state.land.push(makeColumn(state.land.length, depthOf(state.last)));
  roundCorners(state.land);
}

export const SCREEN = { width: 1200, height: 750 };
// A column's width, and the height of one step up or down.
export const TILE = 50;
// The y of the lowest ground.
export const LOWEST_GROUND = 600;

// A chain of the states 0 to 29, with the chances in MATRIX.
export const terrainChain = markovChain([...MATRIX.keys()], MATRIX);

export function depthOf(state: number): number {
  return Math.floor(state / 3) - 5;
}

export interface State {
  land: Column[];
  // All that the chain remembers.
  last: number;
}

function makeColumn(index: number, depth: number): Column {
  const x = index * TILE;
  const y = LOWEST_GROUND - depth * TILE;
  return { x, y, depth, shape: 'flat' };
}

function start({ random }: Setup): State {
  const state: State = { land: [], last: 16 };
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
