// The rules: what the game remembers, and how that changes on each tick.

import type { Random, Setup } from 'oraksil';
import { defineGame } from 'oraksil';
import { markovChain } from 'oraksil/parts';
import { MATRIX } from '../matrix.ts';

export const SCREEN = { width: 1200, height: 750 };
// A column's width, and the height of one step up or down.
export const TILE = 50;
// The y of the lowest ground.
export const LOWEST_GROUND = 600;
export const MAP_COLUMNS = 200;
export const MAP_WIDTH = MAP_COLUMNS * TILE;
// This many columns at each end of the map have no pit.
export const SAFE_COLUMNS = 5;

function repairLand(land: Column[]): void {
  for (const [index, column] of land.entries()) {
    const isAtEnd = index < SAFE_COLUMNS || index >= land.length - SAFE_COLUMNS;
    if (isAtEnd && isPit(column)) land[index] = makeColumn(index, 0);
  }
}

export function isPit(column: Column): boolean {
  return column.depth < 0;
}

function makeColumn(index: number, depth: number): Column {
  const x = index * TILE;
  const y = LOWEST_GROUND - depth * TILE;
  return { x, y, depth, shape: 'flat' };
}

function start({ course }: Setup): State {
  // `course` makes random numbers from the seed: same seed, same map.
  const land = generateLand(MAP_COLUMNS, course('states', 0));
  repairLand(land);
  roundCorners(land);
  return { land };
}

// `walk` lists the chain's states, and `map` makes a column of each.
function generateLand(length: number, random: Random): Column[] {
  const states = terrainChain.walk(16, length, random);
  return states.map((state, index) => makeColumn(index, depthOf(state)));
}

// A chain of the states 0 to 29, with the chances in MATRIX.
export const terrainChain = markovChain([...MATRIX.keys()], MATRIX);

export function depthOf(state: number): number {
  return Math.floor(state / 3) - 5;
}

export interface Column {
  // Its top left corner.
  x: number;
  y: number;
  // Steps above the lowest ground. Below 0 is a pit.
  depth: number;
  shape: 'roundLeft' | 'flat' | 'roundRight';
}

export interface State {
  land: Column[];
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
