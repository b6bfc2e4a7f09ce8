// The view draws the state, and never changes it.

import { atan2, frameAt } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { dimScenery, drawScenery } from '../draw/scenery.ts';
import { layers, type ShooterScreen } from '../draw/screen.ts';
import { drawCraneBody, drawShield, drawWithShadow } from '../draw/sprites.ts';
import { effects } from '../effects.ts';
import { sounds } from '../sounds.ts';
import { text } from '../text.ts';
import { game, positionOn, type State } from './rules.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  sounds,
  effects,
  controls: { touch: { steer: { drag: 5 } } },
  draw(screen, state) {
    drawScenery(screen, 0);
    dimScenery(screen, 0, 1);
    screen.layer('play');
    drawBody(screen, state);
    drawTurrets(screen, state);
    drawCrane(screen, state);
    drawBullets(screen, state);
  },
});

function drawBody(screen: ShooterScreen, { boss }: State): void {
  const frame = frameAt(screen.tick, 4, 16);
  drawWithShadow(screen, 'flippers', boss, { frame });
  drawWithShadow(screen, 'turtle', boss, { frame });
}

function drawTurrets(screen: ShooterScreen, { boss }: State): void {
  for (const turret of boss.turrets) {
    const at = positionOn(boss, turret.offset);
    const frame = { aimed: 0, fan: 1, ring: 2 }[turret.kind];
    screen.sprite('turret', at, { anchor: 'centre', frame });
  }
}

function drawCrane(screen: ShooterScreen, { crane }: State): void {
  drawCraneBody(screen, crane, 0, false);
  if (crane.safeTicks > 0) drawShield(screen, crane, crane.safeTicks);
}

function drawBullets(screen: ShooterScreen, { bullets }: State): void {
  for (const bullet of bullets) {
    const angle = atan2(bullet.vy, bullet.vx);
    const frame = bullet.look;
    screen.sprite('bullet', bullet, { anchor: 'centre', frame, angle });
  }
}
