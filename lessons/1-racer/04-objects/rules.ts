// The rules: what the game remembers, and how that changes on each tick.

import { defineGame } from 'oraksil';

export const SCREEN = { width: 550, height: 800 };

/** Like a Pygame Rect: x and y are the top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** `extends Box`: it has all the fields of a Box, and these too. */
export interface Car extends Box {
  /** Which of the 40 pictures it has. */
  model: number;
  speed: number;
}

export interface State {
  taxi: Box;
  car: Car;
  road: { distance: number; speed: number };
  stage: number;
}

function start(): State {
  const taxi: Box = { x: 275, y: 650, width: 40, height: 102 };
  const car: Car = {
    x: 127,
    y: 100,
    width: 40,
    height: 88,
    model: 3,
    speed: 5,
  };
  return {
    taxi: taxi,
    car: car,
    road: { distance: 0, speed: roadSpeed(1) },
    stage: 1,
  };
}

function step(state: State): void {
  scrollRoad(state);
  driveCar(state.car);
}

function driveCar(car: Car): void {
  car.y += car.speed;
  if (car.y > SCREEN.height) car.y = -150;
}

function roadSpeed(stage: number): number {
  return Math.min(stage + 8, 18);
}

function scrollRoad(state: State): void {
  state.road.speed = roadSpeed(state.stage);
  state.road.distance += state.road.speed;
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'racer',
  size: SCREEN,
  channels: {},
  modes: { classic: { revision: 1, tuning: {} } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
