// The view draws the state, and never changes it.

import { atan2, colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { dimScenery, drawScenery } from '../draw/scenery.ts';
import { layers, type ShooterScreen } from '../draw/screen.ts';
import { text } from '../text.ts';
import { GUN, game, type State } from './rules.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  draw(screen, state) {
    drawScenery(screen, 0);
    dimScenery(screen, 0, 1);
    screen.layer('play');
    screen.sprite('gunboat', GUN, { anchor: 'centre' });
    drawBullets(screen, state);
  },
});

function drawBullets(screen: ShooterScreen, { bullets }: State): void {
  for (const bullet of bullets) {
    // The line shows where it will be in 10 ticks.
    const to = { x: bullet.x + bullet.vx * 10, y: bullet.y + bullet.vy * 10 };
    screen.line(bullet, to, colours.yellow, { thickness: 3 });
    const angle = atan2(bullet.vy, bullet.vx);
    const frame = bullet.look;
    screen.sprite('bullet', bullet, { anchor: 'centre', frame, angle });
  }
}
