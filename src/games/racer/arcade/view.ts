import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { taxiPaints } from '../art/cars.ts';
import { art, PIXEL } from '../art/index.ts';
import { layers } from '../draw/screen.ts';
import { music } from '../music.ts';
import { text } from '../text.ts';
import { bot } from './bot.ts';
import { drawHazard } from './draw/hazards.ts';
import { drawHud } from './draw/hud.ts';
import { drawPedalHint } from './draw/pedal-hint.ts';
import { drawScenery } from './draw/scenery.ts';
import { drawStop } from './draw/stops.ts';
import { drawGhost, drawPlayer, drawTrafficCar } from './draw/vehicles.ts';
import { effects } from './effects.ts';
import { hitboxes } from './hitboxes.ts';
import { missions } from './missions.ts';
import { game } from './rules.ts';
import { sounds } from './sounds.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.orange,
  emblem: 'taxi',
  text,
  sounds,
  effects,
  bot,
  music,
  missions,
  looks: {
    mintCab: { taxi: taxiPaints.mint },
    blossomCab: { taxi: taxiPaints.blossom },
    deluxeCab: { taxi: taxiPaints.deluxe },
  },
  workshop: { hitboxes },
  draw(screen, state) {
    drawScenery(screen, state);
    for (const stop of state.stops) drawStop(screen, state, stop);
    for (const hazard of state.hazards) drawHazard(screen, hazard);
    screen.layer('play');
    for (const car of state.cars) drawTrafficCar(screen, car);
    drawPlayer(screen, state);
    drawHud(screen, state);
    drawPedalHint(screen, state);
  },
  drawGhost,
});
