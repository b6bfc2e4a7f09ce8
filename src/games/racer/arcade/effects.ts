import { colours } from 'oraksil';
import { type Burst, type Effect, pointsLabel } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import { crashed, sparks, wrecked } from '../effects.ts';
import type { Word } from '../text.ts';
import type { RacerEvent } from './state.ts';

const smoke: Burst<Sprite> = {
  count: 4,
  sprite: 'smoke',
  angle: [65, 115],
  speed: [2, 5],
  scatter: 12,
  life: [12, 22],
};
const confetti: Burst<Sprite> = {
  count: 24,
  colours: [colours.lime, colours.yellow, colours.white],
  speed: [2, 7],
  gravity: 0.15,
  life: [25, 45],
  size: [2, 3],
};

/** The rules emit `scored` and `lifeGained` beside the road, so that no label covers a car. */
export const effects: Partial<Record<RacerEvent, Effect<Sprite, Word>>> = {
  revved: {
    bursts: [
      { ...smoke, count: 2 },
      {
        count: 6,
        colours: [colours.cyan, colours.amber],
        angle: [80, 100],
        speed: [3, 7],
        life: [6, 12],
        blend: 'add',
      },
    ],
  },
  braked: { bursts: [smoke] },
  nearMiss: {
    bursts: [
      {
        count: 12,
        colours: [colours.cyan, colours.white],
        angle: [80, 100],
        speed: [4, 11],
        scatter: 14,
        size: [1, 2],
        blend: 'add',
      },
    ],
  },
  scored: { label: pointsLabel, labelColour: colours.cyan },
  glanced: { bursts: [sparks, smoke], shake: 4 },
  slipped: {
    bursts: [{ ...sparks, colours: [colours.ink, colours.plum], blend: 'normal', size: [2, 3] }],
    shake: 2,
  },
  splashed: {
    bursts: [
      { count: 40, colours: [colours.white, colours.cyan, colours.blue], speed: [3, 8], gravity: 0.3, scatter: 16 },
    ],
    ring: { radius: 60, colour: colours.cyan },
    shake: 2,
  },
  crashed,
  wrecked,
  pickedUp: {
    ring: { radius: 70, colour: colours.yellow },
  },
  droppedOff: {
    bursts: [confetti],
    ring: { radius: 80, colour: colours.lime },
  },
  lifeGained: { bursts: [confetti], label: (_, words) => words.extraLife, labelColour: colours.pink },
};
