import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { drawCampaign } from '../arcade/draw/campaign.ts';
import { drawGhost } from '../arcade/draw/sprites.ts';
import { hitboxes } from '../arcade/hitboxes.ts';
import { music } from '../arcade/tunes.ts';
import { PIXEL } from '../art/index.ts';
import { layers } from '../draw/screen.ts';
import { art } from './art.ts';
import { bot } from './bot.ts';
import { drawHeader } from './draw/header.ts';
import { drawLantern } from './draw/lantern.ts';
import { drawLabels } from './draw/names.ts';
import { effects, sounds } from './feedback.ts';
import { game } from './rules.ts';
import { tuning } from './state.ts';
import { text } from './text.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.blue,
  emblem: 'emblem',
  text,
  controls: {
    // Focus is held while steering, so each player has it on a Shift key.
    keys: [{ focus: ['ShiftLeft', 'KeyQ'] }, { bomb: ['Slash'], focus: ['ShiftRight', 'Period'] }],
    touch: { steer: { drag: tuning.speed.value }, automatic: ['fire'] },
  },
  sounds,
  effects,
  bot,
  music,
  workshop: { hitboxes },
  draw(screen, state) {
    drawCampaign(screen, state);
    drawLantern(screen, state);
    drawLabels(screen, state);
    drawHeader(screen, state);
  },
  drawGhost,
});
