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
import { game, meteorShape, rabbitShape } from './rules.ts';
import { rabbitArt } from './sheet.ts';

const MOON = { section: 22, size: 0.2, alpha: 1 };

export const view = defineView(game, {
  art: { ...art, ...rabbitArt },
  pixelSize: PIXEL,
  layers,
  background: SPACE_COLOUR,
  text,
  controls: { keys: { jump: controls.keys.jump } },
  workshop: { hitboxes: (state) => [rabbitShape(state), meteorShape(state)] },
  draw(screen, state) {
    const { rabbit } = state;
    screen.camera({ x: 0, y: START_CAMERA_Y });
    drawScenery(screen, START_CAMERA_Y, MOON);
    screen.layer('play');
    drawGround(screen);
    for (const one of state.platforms) drawSolidPlatform(screen, one);
    screen.sprite(rabbit.pose, rabbit, { anchor: 'bottom' });
    screen.sprite('meteor', state.meteor, { anchor: 'centre' });

    // A close-up, four times as large. It turns red on a hit.
    screen.layer('hud');
    screen.rect(rect(0, 0, 480, 300), colours.ink, { alpha: 0.8 });
    const own = rabbitShape(state);
    const rock = meteorShape(state);
    const colour = state.isHit ? colours.red : colours.lime;
    const tint = state.isHit ? colours.pink : colours.white;
    const x = 168 + 4 * (rock.x - own.x);
    const y = 108 + 4 * (rock.y - own.y);
    const look = { anchor: 'centre', scale: 4 } as const;
    screen.sprite(rabbit.pose, { x: 240, y: 196 }, { ...look, tint });
    screen.rect(rect(168, 108, 144, 176), colour, { thickness: 2 });
    if (y < 212) {
      screen.sprite('meteor', { x: x + 44, y: y + 44 }, look);
      screen.rect(rect(x, y, 88, 88), colour, { thickness: 2 });
    }
    screen.text(`isHit = ${state.isHit}`, { x: 12, y: 8 }, { colour });
  },
});
