// The view draws the state, and never changes it.

import { colours, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { drawLand, drawPlot, drawRunner, look } from './draw.ts';
import { game, MAP_COLUMNS, MAP_WIDTH } from './rules.ts';

// From the left of the screen to the child.
const CHILD_ON_SCREEN = 420;

// The x of the map that goes at the screen's left edge.
function cameraLeft(childX: number, screenWidth: number): number {
  const left = childX - CHILD_ON_SCREEN;
  const furthest = MAP_WIDTH - screenWidth;
  return Math.min(Math.max(left, 0), furthest);
}

export const view = defineView(game, {
  ...look,
  draw(screen, { land, child }) {
    const left = cameraLeft(child.x, screen.width);
    drawLand(screen, land, left);
    for (const x of [-26, 0, 26]) {
      const offset = { x, y: x === 0 ? 18 : 12 };
      screen.circle(child, 18, colours.white, { offset });
    }
    drawRunner(screen, child);
    drawPlot(screen, land, MAP_COLUMNS, left);
    screen.rect(rect(94 + child.x / 10, 26, 12, 12), colours.white);
  },
});
