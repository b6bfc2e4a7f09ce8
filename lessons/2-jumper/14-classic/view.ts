// The view draws the state, and never changes it.

import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { controls } from '../controls.ts';
import { drawBullet, drawMeteor, drawRabbit } from '../draw/actors.ts';
import { drawHud } from '../draw/hud.ts';
import { drawGround, drawSolidPlatform } from '../draw/platforms.ts';
import { drawScenery, SPACE_COLOUR } from '../draw/scenery.ts';
import { layers } from '../draw/screen.ts';
import { sharedEffects } from '../effects.ts';
import { music } from '../music.ts';
import { sharedSounds } from '../sounds.ts';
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
  music,
  // Each sound and effect starts when the rules emit its event.
  sounds: sharedSounds,
  effects: sharedEffects,
  draw(screen, state) {
    screen.camera(state.camera);
    drawScenery(screen, state.camera.y, MOON);
    screen.layer('play');
    drawGround(screen);
    for (const one of state.platforms) drawSolidPlatform(screen, one);
    for (const bullet of state.bullets) drawBullet(screen, bullet);
    for (const meteor of state.meteors) drawMeteor(screen, meteor);
    drawRabbit(screen, state);
    drawHud(screen, state);
  },
});
