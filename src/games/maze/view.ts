import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from './art/index.ts';
import { bot } from './bot.ts';
import { drawCat, drawDog, drawGhost } from './draw/animals.ts';
import { cameraFor, PORTRAIT } from './draw/camera.ts';
import { drawHud } from './draw/hud.ts';
import { drawScenery } from './draw/scenery.ts';
import { layers } from './draw/screen.ts';
import { drawGolden, drawSnack } from './draw/snacks.ts';
import { effects } from './effects.ts';
import { hitboxes } from './hitboxes.ts';
import { music } from './music.ts';
import { maze } from './rules.ts';
import { sounds } from './sounds.ts';
import { text } from './text.ts';

export const view = defineView(maze, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.amber,
  emblem: 'emblem',
  portrait: PORTRAIT,
  text,
  controls: { touch: { steer: 'swipe' } },
  sounds,
  effects,
  bot,
  music,
  workshop: { hitboxes },
  draw(screen, state) {
    screen.camera(cameraFor(screen));
    drawScenery(screen, state);
    screen.layer('play');
    for (const snack of state.snacks) drawSnack(screen, snack);
    if (state.golden) drawGolden(screen, state.golden);
    for (const dog of state.dogs) drawDog(screen, dog);
    drawCat(screen, state);
    drawHud(screen, state);
  },
  drawGhost,
});
