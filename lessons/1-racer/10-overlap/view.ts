// The view draws the state, and never changes it.

import { colours, inflate } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { layers } from '../draw/screen.ts';
import { drawCar, drawTaxi } from '../draw/vehicles.ts';
import { text } from '../text.ts';
import { drawRoad } from './road.ts';
import { collides, game } from './rules.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  workshop: {
    hitboxes: ({ taxi, cars }, { inset }) => [inflate(taxi, -2 * inset), ...cars],
  },
  draw(screen, state) {
    const { taxi, road } = state;
    drawRoad(screen, road);
    for (const car of state.cars) drawCar(screen, car, car.isWrecked);
    drawTaxi(screen, taxi, {
      angle: taxi.vx * 1.3,
      speed: road.speed,
      isAccelerating: taxi.vy < 0,
      isBraking: taxi.vy > 0,
    });

    // The boxes that `collides` compares. An overlap is red.
    const { inset } = screen.tuning;
    screen.layer('hud');
    screen.rect(inflate(taxi, -2 * inset), colours.cyan, { thickness: 3, follows: taxi });
    for (const car of state.cars) {
      const isHit = collides(taxi, car, inset);
      if (isHit) screen.rect(car, colours.neon, { alpha: 0.6 });
      screen.rect(car, isHit ? colours.neon : colours.lime, { thickness: 3 });
    }
  },
});
