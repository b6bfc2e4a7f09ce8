// The view draws the state, and never changes it.

import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { layers } from '../draw/screen.ts';
import { drawCar } from '../draw/vehicles.ts';
import { text } from '../text.ts';
import { drawPlayer } from './player.ts';
import { drawRoad } from './road.ts';
import { game } from './rules.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  draw(screen, state) {
    drawRoad(screen, state.road);
    for (const car of state.cars) drawCar(screen, car, car.isWrecked);
    drawPlayer(screen, state);

    screen.layer('hud');
    for (let life = 0; life < state.lives; life++) {
      screen.sprite('lifeIcon', { x: 488 - life * 30, y: 12 });
    }
  },
});
