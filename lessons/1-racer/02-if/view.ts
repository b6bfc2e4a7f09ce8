// The view draws the state, and never changes it.

import { colours, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { layers } from '../draw/screen.ts';
import { drawTaxi } from '../draw/vehicles.ts';
import { text } from '../text.ts';
import { drawRoad } from './road.ts';
import { game, LINE_Y } from './rules.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  draw(screen, state) {
    drawRoad(screen, { distance: screen.tick * 4, speed: 4 });
    screen.rect(rect(0, LINE_Y - 2, 550, 4), colours.cyan);
    screen.text('LINE_Y', { x: 60, y: LINE_Y + 8 }, { colour: colours.cyan });
    const taxi = { x: 255, y: state.y, width: 40, height: 102, vx: 0 };
    drawTaxi(screen, taxi, {
      angle: 0,
      speed: 4,
      isAccelerating: false,
      isBraking: false,
    });
  },
});
