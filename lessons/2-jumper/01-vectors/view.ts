// The view draws the state, and never changes it.

import { colours, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { drawGround } from '../draw/platforms.ts';
import { drawScenery, SPACE_COLOUR } from '../draw/scenery.ts';
import { layers } from '../draw/screen.ts';
import { START_CAMERA_Y } from '../sizes.ts';
import { text } from '../text.ts';
import { game, type Rabbit } from './rules.ts';

const MOON = { section: 22, size: 0.2, alpha: 1 };

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  background: SPACE_COLOUR,
  text,
  draw(screen, state) {
    const { rabbit } = state;
    screen.camera({ x: 0, y: START_CAMERA_Y });
    drawScenery(screen, START_CAMERA_Y, MOON);
    screen.layer('play');
    drawGround(screen);

    // The yellow line is the velocity, made longer so that it shows.
    const tip = { x: rabbit.x + rabbit.vx * 20, y: rabbit.y + rabbit.vy * 20 };
    const look = { follows: rabbit, offset: { x: 0, y: -16 } };
    screen.line(rabbit, tip, colours.yellow, { ...look, thickness: 4 });
    screen.circle(tip, 6, colours.yellow, look);
    screen.sprite('cake', state.cake, { anchor: 'bottom', scale: 2 });
    screen.sprite(poseOf(rabbit), rabbit, { anchor: 'bottom' });

    screen.layer('hud');
    screen.rect(rect(0, 0, 480, 74), colours.ink, { alpha: 0.8 });
    screen.text(`vx = ${rabbit.vx.toFixed(1)}`, { x: 12, y: 8 });
    screen.text(`vy = ${rabbit.vy.toFixed(1)}`, { x: 12, y: 38 });
  },
});

function poseOf(rabbit: Rabbit) {
  if (rabbit.vy !== 0) return rabbit.vy < 0 ? 'jump' : 'fall';
  if (rabbit.vx !== 0) return rabbit.vx < 0 ? 'left0' : 'right0';
  return 'stand0';
}
