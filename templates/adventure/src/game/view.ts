import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { levels } from '../../assets/house.ts';
import { art } from './art.ts';
import { bot } from './bot.ts';
import { drawHero, drawRoom } from './draw.ts';
import { effects } from './effects.ts';
import { drawHud } from './hud.ts';
import { TUNES } from './music.ts';
import { game } from './rules.ts';
import { LAYERS } from './screen.ts';
import { sounds } from './sounds.ts';
import { text } from './text.ts';

export const view = defineView(game, {
  art,
  layers: LAYERS,
  colour: colours.blue,
  emblem: 'emblem',
  text,
  sounds,
  effects,
  bot,
  music: ({ room }) => (levels[room].properties.indoors ? TUNES.indoors : TUNES.outdoors),
  draw(screen, state) {
    drawRoom(screen, state);
    drawHud(screen, state);
  },
  drawGhost(screen, ghost, { room }) {
    screen.layer('play');
    if (ghost.room === room) drawHero(screen, ghost.hero);
  },
});
