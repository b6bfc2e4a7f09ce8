import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { looks } from '../art/looks.ts';
import { layers } from '../draw/screen.ts';
import { effects } from '../effects.ts';
import { sounds } from '../sounds.ts';
import { text } from '../text.ts';
import { bot } from './bot.ts';
import { drawCampaign } from './draw/campaign.ts';
import { drawHeader } from './draw/header.ts';
import { drawGhost } from './draw/sprites.ts';
import { hitboxes } from './hitboxes.ts';
import { missions } from './missions.ts';
import { game } from './rules.ts';
import { music } from './tunes.ts';
import { tuning } from './tuning.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.blue,
  emblem: 'emblem',
  text,
  controls: {
    keys: { focus: ['ShiftLeft', 'ShiftRight', 'KeyC'] },
    touch: { steer: { drag: tuning.speed.value }, automatic: ['fire'] },
  },
  sounds,
  effects,
  bot,
  music,
  missions,
  looks,
  workshop: { hitboxes },
  draw(screen, state) {
    drawCampaign(screen, state);
    drawHeader(screen, state);
  },
  drawGhost,
});
