// The view draws the state, and never changes it.

import { rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { drawHull, drawTurret, drawWreck } from '../draw/boss.ts';
import { drawHealthBar, drawIcons, drawScore } from '../draw/hud.ts';
import { dimScenery, drawScenery } from '../draw/scenery.ts';
import { layers, type ShooterScreen } from '../draw/screen.ts';
import { drawBullets, drawCraneBody, drawFeathers, drawShield } from '../draw/sprites.ts';
import { effects } from '../effects.ts';
import { battle } from '../music.ts';
import { sounds } from '../sounds.ts';
import { text } from '../text.ts';
import { game, HIT_POINTS, isFlying, positionOn, SINK_TICKS, type State } from './rules.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  sounds,
  effects,
  music: ({ boss }) => (boss.health > 0 ? battle : undefined),
  controls: { touch: { steer: { drag: 5 }, automatic: ['fire'] } },
  draw(screen, state) {
    drawScenery(screen, 0);
    dimScenery(screen, 0, 1);
    screen.layer('play');
    drawBoss(screen, state);
    for (const coin of state.coins) {
      screen.sprite('coin', coin, { anchor: 'centre' });
    }
    drawFeathers(screen, state.shots);
    if (isFlying(state.crane)) drawCrane(screen, state);

    screen.layer('hud');
    drawScore(screen, state.score);
    drawIcons(screen, 'lifeIcon', state.crane.lives, 780, 1);
    const share = state.boss.health / HIT_POINTS.boss;
    drawHealthBar(screen, rect(200, 776, 300, 14), share);

    screen.layer('bullets');
    drawBullets(screen, state.bullets);
  },
});

function drawBoss(screen: ShooterScreen, { boss, crane }: State): void {
  if (boss.sinkTicks === SINK_TICKS) return;
  drawHull(screen, 'turtle', boss, boss.sinkTicks / SINK_TICKS);
  for (const [index, turret] of boss.turrets.entries()) {
    const at = positionOn(boss, turret.offset);
    const share = turret.health / HIT_POINTS.turret;
    if (share > 0) drawTurret(screen, boss, crane, { ...turret, at, share });
    else drawWreck(screen, boss, at, index);
  }
}

function drawCrane(screen: ShooterScreen, { crane }: State): void {
  drawCraneBody(screen, crane, crane.bank, crane.dyingTicks > 0);
  if (crane.safeTicks > 0) drawShield(screen, crane, crane.safeTicks);
}
