// The view draws the state, and never changes it.

import { clamp, colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { drawLand, drawProfile, drawRunner, look } from './draw.ts';
import { game, MAP_WIDTH, spikeTopAt } from './rules.ts';

// A closer look than Classic gives.
const ZOOM = 1.5;

export const view = defineView(game, {
  ...look,
  controls: { keys: { jump: ['Space', 'KeyZ', 'ArrowUp', 'KeyW'] } },
  draw(screen, { land, child, isHurt }) {
    // `clamp` keeps a number in a range.
    const left = clamp(child.x - 280, 0, MAP_WIDTH - screen.width / ZOOM);
    drawLand(screen, land, left, ZOOM);
    drawProfile(screen, left, (x) => spikeTopAt(land, x), colours.neon);
    drawRunner(screen, child, isHurt);
  },
});
