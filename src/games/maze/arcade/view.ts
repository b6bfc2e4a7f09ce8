import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { COATS, catSprites } from '../art/cats.ts';
import { art, PIXEL } from '../art/index.ts';
import { cameraFor, PORTRAIT } from '../draw/camera.ts';
import { drawScenery } from '../draw/scenery.ts';
import { layers } from '../draw/screen.ts';
import { drawSnack } from '../draw/snack.ts';
import { music } from '../music.ts';
import { text } from '../text.ts';
import { bot } from './bot.ts';
import { drawDog, drawGhost, drawPlayer } from './draw/animals.ts';
import { drawGolden } from './draw/golden.ts';
import { drawHud } from './draw/hud.ts';
import { stallsAt } from './draw/stalls.ts';
import { effects } from './effects.ts';
import { hitboxes } from './hitboxes.ts';
import { missions } from './missions.ts';
import { game } from './rules.ts';
import { sounds } from './sounds.ts';

export const view = defineView(game, {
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
  missions,
  looks: { ginger: catSprites(COATS.ginger), chef: catSprites(COATS.chef), royal: catSprites(COATS.royal) },
  workshop: { hitboxes },
  draw(screen, state) {
    screen.camera(cameraFor(screen));
    drawScenery(screen, state.market, (post) => stallsAt(state, post, screen.tuning));
    screen.layer('play');
    for (const snack of state.snacks) drawSnack(screen, snack.cell, snack);
    if (state.golden) drawGolden(screen, state.golden);
    for (const dog of state.dogs) drawDog(screen, dog);
    drawPlayer(screen, state);
    drawHud(screen, state);
  },
  drawGhost,
});
