import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from './art/index.ts';
import { bot } from './bot.ts';
import { drawBullets, drawEnemies, drawGhost, drawMeteors, drawPickups, drawRabbit } from './draw/actors.ts';
import { drawHud } from './draw/hud.ts';
import { drawLedges } from './draw/ledges.ts';
import { drawScenery } from './draw/scenery.ts';
import { layers } from './draw/screen.ts';
import { effects } from './effects.ts';
import { hitboxes } from './hitboxes.ts';
import { music } from './music.ts';
import { jumper } from './rules.ts';
import { sounds } from './sounds.ts';
import { text } from './text.ts';

export const view = defineView(jumper, {
  art,
  pixelSize: PIXEL,
  layers,
  // The colour in which the sky ends, for when the climb has gone past its top.
  background: 0x110d1d,
  colour: colours.magenta,
  emblem: 'emblem',
  text,
  controls: { keys: { jump: ['Space', 'KeyZ', 'ArrowUp', 'KeyW'], fire: ['KeyX', 'KeyK', 'ArrowDown', 'KeyS'] } },
  sounds,
  effects,
  bot,
  music,
  workshop: { hitboxes },
  draw(screen, state) {
    screen.camera(state.camera);
    drawScenery(screen, state);
    screen.layer('play');
    drawLedges(screen, state);
    drawPickups(screen, state);
    screen.layer('actors');
    drawEnemies(screen, state);
    drawBullets(screen, state);
    drawRabbit(screen, state);
    drawMeteors(screen, state);
    drawHud(screen, state);
  },
  drawGhost,
});
