import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from './art/index.ts';
import { bot } from './bot.ts';
import { drawChild, drawTiger, drawTreats } from './draw/actors.ts';
import { drawHud } from './draw/hud.ts';
import { drawDepths, drawLand } from './draw/land.ts';
import { drawScenery } from './draw/scenery.ts';
import { cameraFor, layers, PORTRAIT } from './draw/screen.ts';
import { effects } from './effects.ts';
import { hitboxes } from './hitboxes.ts';
import { depthOf, tutorialChain } from './matrices.ts';
import { seasonTunes } from './music.ts';
import { runner } from './rules.ts';
import { sounds } from './sounds.ts';
import { WIDTH } from './state.ts';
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
  workshop: { hitboxes, terrain: { chain: tutorialChain, heightOf: depthOf } },
  music: (state) => seasonTunes[state.season % seasonTunes.length],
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
  drawGhost(screen, ghost, state) {
    screen.layer('ghost');
    if (Math.abs(ghost.child.x - state.child.x) < WIDTH) drawChild(screen, ghost, []);
  },
});
