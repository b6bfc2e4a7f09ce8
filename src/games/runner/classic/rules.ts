// Tiger Pass, Classic: run over random hills, and jump the pits and spikes to reach the flag.
//
// This file holds all the rules. It draws nothing and plays no sound: view.ts does that, and moves the camera.
// As in Pygame, x grows to the right and y grows downwards, and both are in pixels.
// Time is counted in ticks. There are 60 ticks in a second, so a speed of 7 is 420 pixels a second.
// The player is a child with one life. Arcade, the game's other mode, adds the tiger and has its own rules file.

import type { Random, Rect, SetupOf, Status, TickOf, Tuning } from 'oraksil';
import { counted, defineGame, overlaps, tuned } from 'oraksil';
import { type Body, type BodyContact, bodyAt, launchBody, markovChain, stepBody } from 'oraksil/parts';
import { MATRIX } from '../matrix.ts'; // The chances of each kind of column after each other kind. See part 4.

// 1. The numbers

export const SCREEN = { width: 1200, height: 750 };
export const TILE = 50; // A column's width, and the height of one step up or down.
export const LOWEST_GROUND = 600; // The y of the lowest ground.
const MAP_COLUMNS = 200;
export const MAP_WIDTH = MAP_COLUMNS * TILE;
export const FLAG_X = MAP_WIDTH - 2.5 * TILE;
export const SAFE_COLUMNS = 5; // This many columns at each end of the map have no pit and no spike.
const ENDING_TICKS = 60; // Ticks from the end of the run to the result screen.

// The workshop (the page for trying changes) has a slider for each: (value, lowest, highest).
// `tuned` allows any number, and `counted` only whole numbers.
const TUNING = {
  /** Speeds are in pixels a tick. Gravity is added to the downward speed on every tick. */
  runSpeed: tuned(7, 3, 14),
  jumpSpeed: tuned(16.5, 0, 30),
  gravity: tuned(0.8, 0.3, 2.4),
  /** The chance of a spike on a flat column. */
  spikeChance: tuned(0.3, 0, 1),
  /** Pixels along each edge of the child that a spike cannot hurt. */
  hurtInset: counted(0, 0, 12),
  /** Points for each new column, and at the flag. The flag's go down by one on every tick. */
  columnPoints: counted(10, 0, 100),
  flagPoints: counted(6000, 0, 20_000),

  // The library's physics, `stepBody`, also reads these. They are set to do nothing, as in the tutorial. Try them!
  /** Letting go of the jump key slows the rise to this speed. */
  jumpCut: tuned(30, 0, 30),
  /** A jump still works this many ticks after leaving the ground, or this many before landing. */
  coyoteTicks: counted(0, 0, 30),
  bufferTicks: counted(0, 0, 30),
  /** Near the top of a held jump, below this speed, gravity is multiplied by `apexGravity`. */
  apexSpeed: tuned(0, 0, 8),
  apexGravity: tuned(1, 0.1, 1),
  /** The fastest fall. */
  terminalSpeed: tuned(10_000, 8, 10_000),
  /** Moves are rounded to this many parts of a pixel. 0 is no rounding. */
  subpixels: counted(0, 0, 1024),
};

// What the player can press. `input.left` is true while the left key is down.
// `as const` lets TypeScript check the spelling of these names wherever they are used.
const CHANNELS = { left: 'button', right: 'button', jump: 'button' } as const;

/** What can happen. `emit('jumped', position)` tells the view, which plays a sound and an effect there. */
const EVENTS = ['jumped', 'landed', 'spiked', 'fell', 'flagReached'] as const;

// 2. The state: everything that the game remembers from one tick to the next
// An `interface` lists an object's fields and their types. A new field goes in `State`, and gets its value in `start`.

/** One column of land. Like a Pygame Rect, it has x, y, width and height, and y is its top. */
export interface Column extends Rect {
  depth: number; // Steps above the lowest ground. Below 0 is a pit.
  shape: 'roundLeft' | 'flat' | 'roundRight'; // `|` means "or".
  feature: 'none' | 'spike' | 'rock' | 'grass';
}

/** A Body has x and y (the middle of its feet), vx and vy (its velocity), halfWidth, height and grounded. */
export interface Child extends Body {
  facing: number; // 1 is right and -1 is left.
  landedTick: number;
}

export interface State {
  now: number; // The number of the last tick.
  land: Column[];
  child: Child;
  furthestColumn: number;
  score: number;
  phase: 'running' | 'spiked' | 'fallen' | 'finished';
  endingTicks: number; // Counts up once the run has ended.
}

// 3. The loop: the library calls `start` once, and then `step` on every tick

export type GameTuning = Tuning<typeof TUNING>; // These two types follow the lists in part 1. Leave them as they are.
/** What `step` is given: `tuning` (the values of TUNING), `input`, `pressed`, `emit`, and `now`, this tick's number. */
type GameTick = TickOf<typeof CHANNELS, typeof TUNING, typeof EVENTS>;

// `{ course, tuning }` takes those two fields out of the object that `start` is given.
function start({ course, tuning }: SetupOf<typeof TUNING>): State {
  // `course` makes random numbers from the game's seed, so two players with the same seed get the same map.
  const land = generateLand(MAP_COLUMNS, tuning.spikeChance, course('states', 0), course('spikes', 0));
  repairLand(land);
  roundCorners(land);
  decorate(land, course('ornaments', 0));

  // `land[2].y` is an error, as a list may be too short. `?.` allows that, and `??` gives the value to use then.
  const feet = { x: 2.5 * TILE, y: land[2]?.y ?? LOWEST_GROUND };
  // `bodyAt` makes a Body, and `...` copies in its fields, like Python's `**`. Tick -99 means "long ago".
  const child = { ...bodyAt(feet, { width: 30, height: 60 }), grounded: true, facing: 1, landedTick: -99 };
  return { now: 0, land, child, furthestColumn: 2, score: 0, phase: 'running', endingTicks: 0 };
}

function step(state: State, tick: GameTick): void {
  state.now = tick.now;
  if (state.phase !== 'running') {
    playEnding(state, tick);
    return;
  }
  controlChild(state, tick);
  checkSpikesAndPits(state, tick);
  scoreDistance(state, tick);
  checkFlag(state, tick);
}

function status({ score, phase, endingTicks }: State): Status {
  if (endingTicks < ENDING_TICKS) return { score, outcome: 'playing' };
  return { score, outcome: phase === 'finished' ? 'won' : 'lost' }; // `test ? a : b` is `a if test else b`.
}

export const game = defineGame({
  id: 'runner',
  size: SCREEN,
  channels: CHANNELS,
  events: EVENTS,
  // `revision` is the version of these rules. `medals` are the scores for bronze, silver and gold.
  modes: { classic: { revision: 1, tuning: TUNING, medals: [500, 2000, 6000] } },
  start,
  step,
  status,
  // A replay (a recorded game) is checked against these numbers.
  observe: (state) => [state.child.x, state.child.y],
});

// 4. The map, which is built before play begins

/** A column is tall enough to reach well below the screen. */
export function makeColumn(index: number, depth: number): Column {
  const y = LOWEST_GROUND - depth * TILE;
  return { x: index * TILE, y, width: TILE, height: 2 * SCREEN.height, depth, shape: 'flat', feature: 'none' };
}

export const isPit = (column: Column): boolean => column.depth < 0; // `=>` makes a function, like lambda.

// Heights that are picked one by one make walls that nobody can climb. In a Markov chain, each column's state is picked
// with chances that depend on the state before it. Our 30 states are ten depths, from -5 to 4, with three shapes each.
export const terrainChain = markovChain([...MATRIX.keys()], MATRIX); // `keys` gives the numbers 0 to 29.
const SHAPES = ['roundLeft', 'flat', 'roundRight'] as const;
export const depthOf = (state: number): number => Math.floor(state / 3) - 5;
export const shapeOf = (state: number): Column['shape'] => SHAPES[state % 3] ?? 'flat';

export function generateLand(length: number, spikeChance: number, stateRandom: Random, spikeRandom: Random): Column[] {
  // State 16 is flat ground at depth 0. `walk` lists states from there, and `map` makes a column of each.
  return terrainChain.walk(16, length, stateRandom).map((state, index) => {
    const column = makeColumn(index, depthOf(state));
    column.shape = shapeOf(state);
    // `next` is Python's random.random. As in the tutorial, it is called for every column, flat or not.
    const wantsSpike = spikeRandom.next() > 1 - spikeChance;
    if (wantsSpike && column.shape === 'flat' && index >= SAFE_COLUMNS) column.feature = 'spike';
    return column;
  });
}

/** Makes both ends safe, and cuts each row of spikes to four, which one jump can clear. `entries` is enumerate. */
export function repairLand(land: Column[]): void {
  let spikesInARow = 0;
  for (const [index, column] of land.entries()) {
    const isAtEnd = index < SAFE_COLUMNS || index >= land.length - SAFE_COLUMNS;
    if (isAtEnd && isPit(column)) land[index] = makeColumn(index, 0);
    if (isAtEnd || spikesInARow === 4) column.feature = 'none';
    spikesInARow = column.feature === 'spike' ? spikesInARow + 1 : 0;
  }
}

/** A corner is round where the land beside it is lower. A repair can change that, so the shapes are set again. */
export function roundCorners(land: Column[]): void {
  for (const [index, column] of land.entries()) {
    if (isPit(column)) continue;
    const left = land[index - 1] ?? column;
    const right = land[index + 1] ?? column;
    if (right.depth < column.depth) column.shape = 'roundRight';
    else if (left.depth < column.depth) column.shape = 'roundLeft';
    else column.shape = 'flat';
  }
}

/** Rocks and grass are only pictures. `pick` is Python's random.choice. */
function decorate(land: Column[], random: Random): void {
  for (const column of land) {
    if (isPit(column) || column.feature === 'spike') continue;
    column.feature = random.pick(['rock', 'grass', 'grass', 'grass', 'none', 'none', 'none'] as const);
  }
}

// 5. Running and jumping

/** The ground at x and on each side of it. The child can touch nothing else in one tick. `slice` is `[a:b]`. */
function groundNear(land: Column[], x: number): Column[] {
  const index = Math.floor(x / TILE);
  return land.slice(Math.max(index - 1, 0), index + 2).filter((column) => !isPit(column));
}

/** `jump` is true while its key is down, and `jumpPressed` only on the tick when it goes down. */
type Keys = { left: boolean; right: boolean; jump: boolean; jumpPressed: boolean };

/** Moves the child for one tick. The bot (the computer player) calls this too, to try a jump first. */
export function moveChild(child: Child, land: Column[], keys: Keys, tuning: GameTuning): BodyContact {
  const direction = Number(keys.right) - Number(keys.left); // true is 1, and false is 0.
  if (direction !== 0) child.facing = direction;
  const distanceToMapEnd = direction < 0 ? child.x : MAP_WIDTH - child.x;
  child.vx = direction * Math.min(tuning.runSpeed, distanceToMapEnd - child.halfWidth);

  // `stepBody` jumps, adds gravity, and stops the child at walls and on the ground. We set vx, so it need not steer.
  const intent = { steer: 0, jumpPressed: keys.jumpPressed, jumpHeld: keys.jump };
  return stepBody(child, intent, groundNear(land, child.x), tuning); // It says whether she `jumped` or `landed`.
}

function controlChild({ child, land }: State, { input, pressed, tuning, now, emit }: GameTick): void {
  const keys = { left: input.left, right: input.right, jump: input.jump, jumpPressed: pressed('jump') };
  const { jumped, landed } = moveChild(child, land, keys, tuning);
  if (jumped) emit('jumped', child);
  if (landed) {
    child.landedTick = now;
    emit('landed', child);
  }
}

// 6. Spikes and pits

/** Where a column's spike hurts. */
export function spikeBox(column: Column): Rect {
  return { x: column.x + 10, y: column.y - 30, width: 25, height: 30 };
}

/** The part of the child that can be hurt. */
export function hurtbox({ x, y, halfWidth, height }: Child, inset: number): Rect {
  const half = halfWidth - inset;
  return { x: x - half, y: y - height + inset, width: 2 * half, height: height - 2 * inset };
}

/** `overlaps` is Pygame's colliderect, and `some` is Python's any. */
export function touchesSpike(child: Child, land: Column[], inset: number): boolean {
  const box = hurtbox(child, inset);
  return groundNear(land, child.x).some((column) => column.feature === 'spike' && overlaps(box, spikeBox(column)));
}

function checkSpikesAndPits(state: State, { tuning, emit }: GameTick): void {
  const { child, land } = state;
  const headY = child.y - child.height;
  if (touchesSpike(child, land, tuning.hurtInset)) {
    state.phase = 'spiked';
    launchBody(child, 10); // Throws her upwards, at this speed.
    emit('spiked', child);
  } else if (headY > SCREEN.height) {
    state.phase = 'fallen';
    emit('fell', { x: child.x, y: headY });
  }
}

// 7. The score and the ending

/** Only a new column scores, so running back and forth earns nothing. */
function scoreDistance(state: State, { tuning }: GameTick): void {
  const column = Math.floor(state.child.x / TILE);
  if (column <= state.furthestColumn) return;
  state.score += (column - state.furthestColumn) * tuning.columnPoints;
  state.furthestColumn = column;
}

function checkFlag(state: State, { now, tuning, emit }: GameTick): void {
  const { child } = state;
  if (child.x < FLAG_X || !child.grounded) return;
  const bonus = Math.max(tuning.flagPoints - now, 0);
  state.phase = 'finished';
  state.score += bonus;
  emit('flagReached', { x: child.x, y: child.y - 100 }, bonus);
}

/** A child who hit a spike falls off the screen, in front of the ground. */
function playEnding(state: State, { tuning }: GameTick): void {
  const { child } = state;
  state.endingTicks += 1;
  child.vx = 0;
  if (state.phase !== 'spiked') return;
  child.vy += tuning.gravity;
  child.y += child.vy;
}
