// The rules: what the game remembers, and how that changes on each tick.

import { defineGame, type TickOf, tuned } from 'oraksil';

export const SCREEN = { width: 550, height: 800 };

// The numbers that set how the game feels: (value, lowest, highest).
const TUNING = {
  /** The taxi's speed, in pixels a tick. */
  steering: tuned(5, 1, 12),
};

// What the player can press.
const CHANNELS = {
  left: 'button',
  right: 'button',
  up: 'button',
  down: 'button',
} as const;

/** Like a Pygame Rect: x and y are the top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Taxi extends Box {
  /** Its velocity: pixels a tick to the right, and downwards. */
  vx: number;
  vy: number;
}

export interface Car extends Box {
  /** Which of the 40 pictures it has. */
  model: number;
  speed: number;
}

export interface State {
  taxi: Taxi;
  car: Car;
  road: { distance: number; speed: number };
  stage: number;
}

/** What `step` is given: `input`, `tuning` and more. */
type GameTick = TickOf<typeof CHANNELS, typeof TUNING, []>;

function start(): State {
  return {
    taxi: { x: 275, y: 650, width: 40, height: 102, vx: 0, vy: 0 },
    car: { x: 127, y: 100, width: 40, height: 88, model: 3, speed: 5 },
    road: { distance: 0, speed: roadSpeed(1) },
    stage: 1,
  };
}

function step(state: State, tick: GameTick): void {
  scrollRoad(state);
  steerTaxi(state.taxi, tick);
  driveCar(state.car);
}

function roadSpeed(stage: number): number {
  return Math.min(stage + 8, 18);
}

function scrollRoad(state: State): void {
  state.road.speed = roadSpeed(state.stage);
  state.road.distance += state.road.speed;
}

// `{ input, tuning }` takes those two fields out of the tick,
// so `input` is short for `tick.input`.
function steerTaxi(taxi: Taxi, { input, tuning }: GameTick): void {
  taxi.vx = 0;
  taxi.vy = 0;
  if (input.left) taxi.vx -= tuning.steering;
  if (input.right) taxi.vx += tuning.steering;
  if (input.up) taxi.vy -= tuning.steering;
  if (input.down) taxi.vy += tuning.steering;
  moveOnScreen(taxi, taxi.vx, taxi.vy);
}

/** Moves a box by dx and dy, unless it would leave the screen. */
export function moveOnScreen(box: Box, dx: number, dy: number): void {
  const x = box.x + dx;
  const y = box.y + dy;
  if (x >= 0 && x + box.width <= SCREEN.width) box.x = x;
  if (y >= 0 && y + box.height <= SCREEN.height) box.y = y;
}

function driveCar(car: Car): void {
  car.y += car.speed;
  if (car.y > SCREEN.height) car.y = -150;
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'racer',
  size: SCREEN,
  channels: CHANNELS,
  modes: { classic: { revision: 1, tuning: TUNING } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
