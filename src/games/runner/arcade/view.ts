import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { outfits } from '../art/outfits.ts';
import { cameraFollowing, PORTRAIT } from '../draw/camera.ts';
import { drawBottomFade } from '../draw/ground.ts';
import { layers } from '../draw/screen.ts';
import { seasonTunes } from '../music.ts';
import { text } from '../text.ts';
import { bot } from './bot.ts';
import { baseChain, depthOf } from './chains.ts';
import { drawGhost, drawPickups, drawPlayer, drawTiger } from './draw/actors.ts';
import { drawHud } from './draw/hud.ts';
import { drawLand, drawSeasons } from './draw/land.ts';
import { effects } from './effects.ts';
import { hitboxes } from './hitboxes.ts';
import { missions } from './missions.ts';
import { game } from './rules.ts';
import { sounds } from './sounds.ts';

export const view = defineView(game, {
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
  missions,
  looks: outfits,
  music: ({ season }) => seasonTunes[season % seasonTunes.length],
  workshop: { hitboxes, terrain: { chain: baseChain, heightOf: depthOf } },
  draw(screen, state) {
    const camera = cameraFollowing(screen, state.child);
    screen.camera(camera);
    drawSeasons(screen, state, camera);
    screen.layer('land');
    drawLand(screen, state, camera);
    screen.layer('play');
    drawPickups(screen, state, camera);
    drawPlayer(screen, state, state.child.stumbleTicksLeft > 0 ? colours.red : colours.white);
    drawTiger(screen, state);
    drawBottomFade(screen);
    drawHud(screen, state);
  },
  drawGhost,
});
