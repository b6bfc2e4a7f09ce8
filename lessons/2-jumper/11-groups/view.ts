// The view draws the state, and never changes it.

import { colours, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { controls } from '../controls.ts';
import { drawBullet, drawMeteor } from '../draw/actors.ts';
import { drawGround, drawSolidPlatform } from '../draw/platforms.ts';
import { drawScenery, SPACE_COLOUR } from '../draw/scenery.ts';
import { layers } from '../draw/screen.ts';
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
  controls,
  draw(screen, state) {
    const { rabbit } = state;
    screen.camera(state.camera);
    drawScenery(screen, state.camera.y, MOON);
    screen.layer('play');
    drawGround(screen);
    for (const one of state.platforms) drawSolidPlatform(screen, one);
    screen.sprite(rabbit.pose, rabbit, { anchor: 'bottom' });
    for (const bullet of state.bullets) drawBullet(screen, bullet);
    for (const meteor of state.meteors) drawMeteor(screen, meteor);

    screen.layer('hud');
    screen.rect(rect(0, 0, 480, 44), colours.ink, { alpha: 0.8 });
    screen.text(`bullets.length = ${state.bullets.length}`, { x: 12, y: 8 });
    screen.text(`${state.score}`, { x: 468, y: 8 }, { align: 'right' });
  },
});
