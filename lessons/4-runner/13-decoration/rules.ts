// The rules: what the game remembers, and how that changes on each tick.

import type { Random, Rect, Setup, Tick } from 'oraksil';
import { clamp, defineGame, overlaps } from 'oraksil';
import { type Body, bodyAt, markovChain, stepBody } from 'oraksil/parts';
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

export interface Column {
  // Its top left corner.
  x: number;
  y: number;
  width: number;
  height: number;
  // Steps above the lowest ground. Below 0 is a pit.
  depth: number;
  shape: 'roundLeft' | 'flat' | 'roundRight';
  feature: 'none' | 'spike' | 'rock' | 'grass';
}

function decorate(land: Column[], random: Random): void {
  for (const column of land) {
    if (isPit(column) || column.feature === 'spike') continue;
    column.feature = random.pick(['rock', 'grass', 'grass', 'grass', 'none', 'none', 'none']);
  }
}

// The spike's profile, as a box.
function spikeBox(column: Column): Rect {
  return { x: column.x + 10, y: column.y - 30, width: 25, height: 30 };
}

// `overlaps` is Pygame's colliderect.
function touchesSpike(child: Child, land: Column[]): boolean {
  const box = { x: child.x - 15, y: child.y - 60, width: 30, height: 60 };
  for (const column of groundNear(land, child.x)) {
    if (column.feature !== 'spike') continue;
    if (overlaps(box, spikeBox(column))) return true;
  }
  return false;
}

// The chance of a spike on a flat column.
const SPIKE_CHANCE = 0.3;

// Both ends stay clear, and one jump can clear four spikes in a row.
function addSpikes(land: Column[], random: Random): void {
  let inARow = 0;
  for (const [index, column] of land.entries()) {
    const wantsSpike = random.next() > 1 - SPIKE_CHANCE;
    const fromEnd = Math.min(index, land.length - 1 - index);
    const isFlat = column.shape === 'flat' && !isPit(column);
    const fits = isFlat && fromEnd >= SAFE_COLUMNS && inARow < 4;
    if (wantsSpike && fits) column.feature = 'spike';
    inARow = column.feature === 'spike' ? inARow + 1 : 0;
  }
}

// Speeds are in pixels a tick.
const RUN_SPEED = 7;
const JUMP_SPEED = 16.5;
const GRAVITY = 0.8;

const CHANNELS = {
  left: 'button',
  right: 'button',
  jump: 'button',
} as const;
type GameTick = Tick<typeof CHANNELS>;

// A Body has x and y (the middle of its feet), vx, vy and grounded.
export interface Child extends Body {
  // 1 is right and -1 is left.
  facing: number;
}

export interface State {
  land: Column[];
  child: Child;
  isHurt: boolean;
}

// The ground at x and on each side of it. `slice` is Python's `[a:b]`.
function groundNear(land: Column[], x: number): Column[] {
  const index = Math.floor(x / TILE);
  const near = land.slice(Math.max(index - 1, 0), index + 2);
  return near.filter((column) => !isPit(column));
}

function moveChild({ land, child }: State, tick: GameTick): void {
  const { input, pressed } = tick;
  // true is 1, and false is 0.
  const direction = Number(input.right) - Number(input.left);
  if (direction !== 0) child.facing = direction;
  child.vx = direction * RUN_SPEED;
  // `stepBody` jumps, adds gravity, and stops her at walls and ground.
  const intent = { steer: 0, jumpPressed: pressed('jump'), jumpHeld: true };
  const feel = { gravity: GRAVITY, jumpSpeed: JUMP_SPEED };
  stepBody(child, intent, groundNear(land, child.x), feel);
  child.x = clamp(child.x, 15, MAP_WIDTH - 15);
}

function makeChild(land: Column[]): Child {
  const feet = { x: 125, y: getColumn(land, 2).y };
  const body = bodyAt(feet, { width: 30, height: 60 });
  return { ...body, grounded: true, facing: 1 };
}

function start({ course }: Setup): State {
  // `course` makes random numbers from the seed: same seed, same map.
  const land = generateLand(MAP_COLUMNS, course('states', 0));
  repairLand(land);
  roundCorners(land);
  addSpikes(land, course('spikes', 0));
  decorate(land, course('ornaments', 0));
  return { land, child: makeChild(land), isHurt: false };
}

function step(state: State, tick: GameTick): void {
  const { land, child } = state;
  if (state.isHurt) {
    child.vy += GRAVITY;
    child.y += child.vy;
  } else {
    moveChild(state, tick);
    state.isHurt = touchesSpike(child, land);
    if (state.isHurt) child.vy = -10;
  }
  // After a fall, she starts again.
  if (child.y > 810) {
    state.child = makeChild(land);
    state.isHurt = false;
  }
}

// `land[index]`, or a pit if the list has no such index.
function getColumn(land: Column[], index: number): Column {
  return land[index] ?? makeColumn(index, -1);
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
  const box = { x, y, width: TILE, height: 2 * SCREEN.height };
  return { ...box, depth, shape: 'flat', feature: 'none' };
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
