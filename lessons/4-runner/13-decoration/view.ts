// The view draws the state, and never changes it.

import { clamp, colours, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { drawLand, drawRunner, look } from './draw.ts';
import { game, MAP_WIDTH } from './rules.ts';

// A closer look than Classic gives.
const ZOOM = 1.5;

export const view = defineView(game, {
  ...look,
  controls: { keys: { jump: ['Space', 'KeyZ', 'ArrowUp', 'KeyW'] } },
  draw(screen, { land, child, isHurt }) {
    // `clamp` keeps a number in a range.
    const left = clamp(child.x - 280, 0, MAP_WIDTH - screen.width / ZOOM);
    drawLand(screen, land, left, ZOOM);
    for (const { x, y, feature } of land) {
      if (feature !== 'rock' && feature !== 'grass') continue;
      if (x < left - 50 || x > left + screen.width) continue;
      const colour = feature === 'rock' ? colours.white : colours.lime;
      screen.rect(rect(x + 15, y + 56, 20, 20), colour);
    }
    drawRunner(screen, child, isHurt);
  },
});
