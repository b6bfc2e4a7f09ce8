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
import { cutFrame, sheet } from './sheet.ts';

const MOON = { section: 22, size: 0.2, alpha: 1 };
const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export const view = defineView(game, {
  art: { ...art, sheet, frames: NUMBERS.map(cutFrame) },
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
    screen.sprite('frames', rabbit, { anchor: 'bottom', frame: frameOf(rabbit) });

    // The whole sheet, and beside it the nine frames that were cut.
    screen.layer('hud');
    screen.rect(rect(0, 0, 480, 300), colours.ink, { alpha: 0.8 });
    screen.sprite('sheet', { x: 8, y: 18 }, { scale: 2 });
    for (const frame of NUMBERS) {
      const x = 236 + (frame % 3) * 82;
      const y = 8 + Math.floor(frame / 3) * 98;
      screen.sprite('frames', { x, y }, { frame, scale: 2 });
      screen.text(`${frame}`, { x, y: y - 4 }, { colour: colours.yellow });
    }
  },
});

// The number of the frame that shows.
function frameOf(rabbit: Rabbit): number {
  if (rabbit.vy !== 0) return rabbit.vy < 0 ? 5 : 6;
  return rabbit.vx === 0 ? 0 : 3;
}
