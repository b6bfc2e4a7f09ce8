import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from './art/index.ts';
import { patrol } from './attacks/patrol.ts';
import { bot } from './bot.ts';
import { drawBoss } from './draw/boss.ts';
import { drawBullets, drawLasers } from './draw/bullets.ts';
import { drawCrane, drawEnemies, drawGhost, drawPickups } from './draw/fliers.ts';
import { drawHud } from './draw/hud.ts';
import { drawScenery } from './draw/scenery.ts';
import { layers } from './draw/screen.ts';
import { effects } from './effects.ts';
import { hitboxes } from './hitboxes.ts';
import { music } from './music.ts';
import { shooter } from './rules.ts';
import { sounds } from './sounds.ts';
import { text } from './text.ts';
import { arcade } from './tuning.ts';

export const view = defineView(shooter, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.blue,
  emblem: 'emblem',
  text,
  controls: {
    keys: { focus: ['ShiftLeft', 'ShiftRight', 'KeyC'] },
    touch: { steer: { drag: arcade.speed.value }, automatic: ['fire'] },
  },
  sounds,
  effects,
  bot,
  music,
  workshop: { hitboxes, motion: patrol.motion },
  draw(screen, state) {
    drawScenery(screen, state);
    screen.layer('boss');
    drawBoss(screen, state);
    screen.layer('play');
    drawEnemies(screen, state);
    drawPickups(screen, state);
    drawCrane(screen, state);
    drawHud(screen, state);
    screen.layer('bullets');
    drawLasers(screen, state);
    drawBullets(screen, state);
  },
  drawGhost,
});
