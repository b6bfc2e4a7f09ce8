// The view draws the state, and never changes it.

import { colours } from 'oraksil';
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
    drawTaxi(screen, taxi, {
      angle: taxi.vx * 1.3,
      speed: road.speed,
      isAccelerating: taxi.vy < 0,
      isBraking: taxi.vy > 0,
    });

    // The trees hide the taxi at the edges, so its box goes on top.
    screen.layer('hud');
    screen.rect(taxi, colours.cyan, { thickness: 3 });
    screen.text(`x ${Math.round(taxi.x)}`, { x: 110, y: 12 }, { scale: 3 });
    screen.text(`y ${Math.round(taxi.y)}`, { x: 320, y: 12 }, { scale: 3 });
  },
});
