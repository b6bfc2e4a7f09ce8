import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from './art/index.ts';
import { bot } from './bot.ts';
import { drawChild, drawGhost, drawTiger, drawTreats } from './draw/actors.ts';
import { cameraFor, PORTRAIT } from './draw/camera.ts';
import { drawHud } from './draw/hud.ts';
import { drawDepths, drawLand } from './draw/land.ts';
import { drawScenery } from './draw/scenery.ts';
import { layers } from './draw/screen.ts';
import { effects } from './effects.ts';
import { hitboxes } from './hitboxes.ts';
import { depthOf, tutorialChain } from './matrices.ts';
import { music } from './music.ts';
import { runner } from './rules.ts';
import { sounds } from './sounds.ts';
import { text } from './text.ts';

export const view = defineView(runner, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.green,
  emblem: 'tigerFace',
  portrait: PORTRAIT,
  text,
  controls: {
    keys: { jump: ['Space', 'KeyZ', 'ArrowUp', 'KeyW'], slide: ['ArrowDown', 'KeyS'], toss: ['KeyX', 'KeyC'] },
  },
  sounds,
  effects,
  bot,
  music,
  workshop: { hitboxes, terrain: { chain: tutorialChain, heightOf: depthOf } },
  draw(screen, state) {
    const camera = cameraFor(screen, state);
    screen.camera(camera);
    drawScenery(screen, state, camera);
    screen.layer('land');
    drawLand(screen, state, camera);
    screen.layer('play');
    drawTreats(screen, state, camera);
    drawChild(screen, state);
    drawTiger(screen, state);
    drawDepths(screen);
    drawHud(screen, state);
  },
  drawGhost,
});
