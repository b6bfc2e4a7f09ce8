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
import { game, type Rabbit } from './rules.ts';
import { cutFrame, flip, removeKey } from './sheet.ts';

const MOON = { section: 22, size: 0.2, alpha: 1 };
const cut = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(cutFrame);
const keyed = cut.map(removeKey);
const flipped = keyed.map(flip);

export const view = defineView(game, {
  art: { ...art, cut, keyed, flipped },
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
    const name = rabbit.vx > 0 ? 'flipped' : 'keyed';
    screen.sprite(name, rabbit, { anchor: 'bottom', frame: frameOf(rabbit) });

    screen.layer('hud');
    screen.rect(rect(0, 0, 480, 190), colours.ink, { alpha: 0.8 });
    screen.sprite('cut', { x: 30, y: 10 }, { frame: 3, scale: 3 });
    screen.sprite('keyed', { x: 186, y: 10 }, { frame: 3, scale: 3 });
    screen.sprite('flipped', { x: 342, y: 10 }, { frame: 3, scale: 3 });
    screen.text('cutFrame', { x: 84, y: 150 }, { align: 'centre' });
    screen.text('removeKey', { x: 240, y: 150 }, { align: 'centre' });
    screen.text('flip', { x: 396, y: 150 }, { align: 'centre' });
  },
});

// The number of the frame that shows.
function frameOf(rabbit: Rabbit): number {
  if (rabbit.vy !== 0) return rabbit.vy < 0 ? 5 : 6;
  return rabbit.vx === 0 ? 0 : 3;
}
