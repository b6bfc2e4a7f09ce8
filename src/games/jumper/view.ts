import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art } from './art/index.ts';
import { bot } from './bot.ts';
import { FLIGHT_HEIGHT } from './course.ts';
import { drawBullets, drawEnemies, drawMeteors, drawPickups, drawRabbit } from './draw/actors.ts';
import { drawHud } from './draw/hud.ts';
import { drawLedges } from './draw/ledges.ts';
import { drawScenery, SPACE_FROM } from './draw/scenery.ts';
import { layers } from './draw/screen.ts';
import { effects } from './effects.ts';
import { hitboxes } from './hitboxes.ts';
import { climbing, starlit } from './music.ts';
import { PIXEL } from './poses.ts';
import { jumper } from './rules.ts';
import { sounds } from './sounds.ts';
import { HEIGHT } from './state.ts';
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
  workshop: { hitboxes },
  music: (state) => (state.height < SPACE_FROM * FLIGHT_HEIGHT ? climbing : starlit),
  draw(screen, state) {
    screen.camera(state.camera);
    drawScenery(screen, state);
    screen.layer('play');
    drawLedges(screen, state);
    drawPickups(screen, state);
    drawEnemies(screen, state);
    drawBullets(screen, state);
    drawRabbit(screen, state);
    drawMeteors(screen, state);
    drawHud(screen, state);
  },
  drawGhost(screen, ghost, state) {
    if (Math.abs(ghost.rabbit.y - state.rabbit.y) < HEIGHT) drawRabbit(screen, ghost);
  },
});
