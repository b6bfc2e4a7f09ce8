// The view draws the state, and never changes it.

import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { layers } from '../draw/screen.ts';
import { drawTaxi } from '../draw/vehicles.ts';
import { text } from '../text.ts';
import { drawRoad } from './road.ts';
import { game } from './rules.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  draw(screen, state) {
    drawRoad(screen, { distance: screen.tick * 4, speed: 4 });
    const taxi = { x: 255, y: state.y, width: 40, height: 102, vx: 0 };
    drawTaxi(screen, taxi, {
      angle: 0,
      speed: 4,
      isAccelerating: false,
      isBraking: false,
    });
  },
});
