import { colours, inflate } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { PIXEL } from './art/cars.ts';
import { art } from './art/index.ts';
import { bot } from './bot.ts';
import { drawHazard, drawStop } from './draw/hazards.ts';
import { drawArcadeHud, drawClassicHud } from './draw/hud.ts';
import { drawBoulevard, drawCity } from './draw/scenery.ts';
import { layers } from './draw/screen.ts';
import { drawCar, drawRival, drawTaxi } from './draw/vehicles.ts';
import { effects } from './effects.ts';
import { highwayTrot } from './music.ts';
import { isOnScreen } from './road.ts';
import { racer } from './rules.ts';
import { sounds } from './sounds.ts';
import { text } from './text.ts';

export const view = defineView(racer, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.orange,
  emblem: 'taxi',
  text,
  controls: { touch: { steer: 'pad' } },
  sounds,
  effects,
  bot,
  music: ({ lives }) => (lives > 0 ? highwayTrot : undefined),
  draw(screen, state) {
    const isArcade = screen.conditions.mode === 'arcade';
    (isArcade ? drawCity : drawBoulevard)(screen, state);
    for (const stop of state.stops) drawStop(screen, state, stop);
    for (const hazard of state.hazards) drawHazard(screen, hazard);
    screen.layer('play');
    for (const car of state.cars) drawCar(screen, car);
    drawTaxi(screen, state);
    (isArcade ? drawArcadeHud : drawClassicHud)(screen, state);
  },
  drawGhost: drawRival,
  workshop: {
    hitboxes: ({ taxi, cars, hazards, stops }, { inset }) => [
      inflate(taxi, -2 * inset),
      ...[...cars, ...hazards, ...stops].filter(isOnScreen),
    ],
  },
});
