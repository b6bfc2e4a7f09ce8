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
    drawCar(screen, state.car, false);
    drawTaxi(
      screen,
      { ...taxi, vx: 0 },
      {
        angle: 0,
        speed: road.speed,
        isAccelerating: false,
        isBraking: false,
      },
    );
  },
});
