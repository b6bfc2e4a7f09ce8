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
    drawRoad(screen, state);
    const taxi = { x: 255, y: 560, width: 40, height: 102, vx: 0 };
    drawTaxi(screen, taxi, {
      angle: 0,
      speed: state.speed,
      isAccelerating: true,
      isBraking: false,
    });
    screen.layer('hud');
    screen.text(`stage ${state.stage}`, { x: 50, y: 16 }, { scale: 3 });
    screen.text(`speed ${state.speed}`, { x: 300, y: 16 }, { scale: 3 });
  },
});
