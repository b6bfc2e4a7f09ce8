// The rules: what the game remembers, and how that changes on each tick.

import type { Random, Setup, Tick } from 'oraksil';
import { clamp, defineGame } from 'oraksil';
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

const CHANNELS = {
  left: 'button',
  right: 'button',
} as const;
type GameTick = Tick<typeof CHANNELS>;

export interface Child {
  // The middle of her feet.
  x: number;
  y: number;
  vx: number;
  vy: number;
  grounded: boolean;
  // 1 is right and -1 is left.
  facing: number;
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
  child: Child;
}

function start({ course }: Setup): State {
  // `course` makes random numbers from the seed: same seed, same map.
  const land = generateLand(MAP_COLUMNS, course('states', 0));
  repairLand(land);
  roundCorners(land);
  const feet = { x: 125, y: 320, vx: 0, vy: 0 };
  return { land, child: { ...feet, grounded: true, facing: 1 } };
}

// She cannot run yet, so she rides a cloud.
function step({ child }: State, { input }: GameTick): void {
  // true is 1, and false is 0.
  const direction = Number(input.right) - Number(input.left);
  if (direction !== 0) child.facing = direction;
  child.x = clamp(child.x + direction * 20, 50, MAP_WIDTH - 50);
}

// `walk` lists the chain's states, and `map` makes a column of each.
function generateLand(length: number, random: Random): Column[] {
  const states = terrainChain.walk(16, length, random);
  return states.map((state, index) => makeColumn(index, depthOf(state)));
}

function repairLand(land: Column[]): void {
  for (const [index, column] of land.entries()) {
    const isAtEnd = index < SAFE_COLUMNS || index >= land.length - SAFE_COLUMNS;
    if (isAtEnd && isPit(column)) land[index] = makeColumn(index, 0);
  }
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

// A chain of the states 0 to 29, with the chances in MATRIX.
export const terrainChain = markovChain([...MATRIX.keys()], MATRIX);

export function depthOf(state: number): number {
  return Math.floor(state / 3) - 5;
}

function makeColumn(index: number, depth: number): Column {
  const x = index * TILE;
  const y = LOWEST_GROUND - depth * TILE;
  return { x, y, depth, shape: 'flat' };
}

export function isPit(column: Column): boolean {
  return column.depth < 0;
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'runner',
  size: SCREEN,
  channels: CHANNELS,
  modes: { classic: { revision: 1, tuning: {} } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
