import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { looks } from '../art/looks.ts';
import { controls } from '../controls.ts';
import { drawBullet } from '../draw/actors.ts';
import { drawHud } from '../draw/hud.ts';
import { SPACE_COLOUR } from '../draw/scenery.ts';
import { layers } from '../draw/screen.ts';
import { music } from '../music.ts';
import { text } from '../text.ts';
import { bot } from './bot.ts';
import { drawEnemies, drawGhost, drawMeteors, drawPickups, drawPlayer } from './draw/actors.ts';
import { drawArcadeHud } from './draw/hud.ts';
import { drawPlatforms } from './draw/platforms.ts';
import { drawBackground } from './draw/scenery.ts';
import { effects } from './effects.ts';
import { hitboxes } from './hitboxes.ts';
import { missions } from './missions.ts';
import { game } from './rules.ts';
import { sounds } from './sounds.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  background: SPACE_COLOUR,
  colour: colours.magenta,
  emblem: 'emblem',
  text,
  controls,
  sounds,
  effects,
  bot,
  music,
  missions,
  looks,
  workshop: { hitboxes },
  draw(screen, state) {
    screen.camera(state.camera);
    drawBackground(screen, state);
    screen.layer('play');
    drawPlatforms(screen, state);
    drawPickups(screen, state);
    screen.layer('actors');
    drawEnemies(screen, state);
    for (const bullet of state.bullets) drawBullet(screen, bullet, bullet.vx);
    drawPlayer(screen, state);
    drawMeteors(screen, state);
    drawHud(screen, state);
    drawArcadeHud(screen, state);
  },
  drawGhost,
});
