// The view draws the state, and never changes it.

import { inflate } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { drawStageBanner } from '../draw/banner.ts';
import { layers } from '../draw/screen.ts';
import { drawCar } from '../draw/vehicles.ts';
import { crashed, sparks, wrecked } from '../effects.ts';
import { music } from '../music.ts';
import { sharedSounds } from '../sounds.ts';
import { text } from '../text.ts';
import { drawPlayer } from './player.ts';
import { drawRoad } from './road.ts';
import { game } from './rules.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  music,
  // Each sound and effect starts when the rules emit its event.
  sounds: {
    // The game's own sounds for crashed, wrecked and stageBegan.
    ...sharedSounds,
    bounced: { frequency: 140, wave: 'square', volume: 0.12 },
    passed: { frequency: 880, wave: 'triangle', volume: 0.2 },
  },
  effects: {
    crashed,
    wrecked,
    bounced: { bursts: [{ ...sparks, count: 5 }] },
  },
  workshop: {
    hitboxes: ({ taxi, cars }, { inset }) => [inflate(taxi, -2 * inset), ...cars],
  },
  draw(screen, state) {
    drawRoad(screen, state.road);
    for (const car of state.cars) drawCar(screen, car, car.isWrecked);
    drawPlayer(screen, state);

    screen.layer('hud');
    for (let life = 0; life < state.lives; life++) {
      screen.sprite('lifeIcon', { x: 488 - life * 30, y: 12 });
    }
    const title = `${screen.words.stage} ${state.stage}`;
    screen.text(`${state.score}`, { x: 36, y: 6 }, { scale: 3 });
    screen.text(title, { x: 275, y: 12 }, { align: 'centre' });
    drawStageBanner(screen, state, title, state.stage > 1 ? screen.words.faster : '');
  },
});
