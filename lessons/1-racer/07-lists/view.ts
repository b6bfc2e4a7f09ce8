// The view draws the state, and never changes it.

import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { layers } from '../draw/screen.ts';
import { drawCar, drawTaxi } from '../draw/vehicles.ts';
import { text } from '../text.ts';
import { drawRoad } from './road.ts';
import { game } from './rules.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  draw(screen, state) {
    const { taxi, road } = state;
    drawRoad(screen, road);
    for (const car of state.cars) drawCar(screen, car, false);
    drawTaxi(screen, taxi, {
      angle: taxi.vx * 1.3,
      speed: road.speed,
      isAccelerating: taxi.vy < 0,
      isBraking: taxi.vy > 0,
    });
    const count = `cars.length ${state.cars.length}`;
    screen.text(count, { x: 50, y: 12 }, { layer: 'hud', scale: 3 });
  },
});
