// The view draws the state, and never changes it.

import { colours, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { controls } from '../controls.ts';
import { drawGround, drawSolidPlatform } from '../draw/platforms.ts';
import { drawScenery, SPACE_COLOUR } from '../draw/scenery.ts';
import { layers } from '../draw/screen.ts';
import { START_CAMERA_Y } from '../sizes.ts';
import { text } from '../text.ts';
import { game } from './rules.ts';
import { rabbitArt } from './sheet.ts';

const MOON = { section: 22, size: 0.2, alpha: 1 };

export const view = defineView(game, {
  art: { ...art, ...rabbitArt },
  pixelSize: PIXEL,
  layers,
  background: SPACE_COLOUR,
  text,
  controls: { keys: { jump: controls.keys.jump } },
  draw(screen, state) {
    const { rabbit } = state;
    screen.camera({ x: 0, y: START_CAMERA_Y });
    drawScenery(screen, START_CAMERA_Y, MOON);
    screen.layer('play');
    drawGround(screen);
    for (const one of state.platforms) drawSolidPlatform(screen, one);
    screen.sprite(rabbit.pose, rabbit, { anchor: 'bottom' });

    // A close-up of the rabbit.
    screen.layer('hud');
    screen.rect(rect(0, 0, 480, 210), colours.ink, { alpha: 0.8 });
    screen.sprite(rabbit.pose, { x: 50, y: 8 }, { scale: 4 });
    screen.text(`frame = ${rabbit.frame}`, { x: 250, y: 70 });
    screen.text(`pose = ${rabbit.pose}`, { x: 250, y: 110 });
  },
});
