import { colours, TICKS_PER_SECOND } from 'oraksil';
import type { Burst, Effect } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import { dust, sharedEffects } from '../effects.ts';
import type { Word } from '../text.ts';
import type { MazeEvent } from './state.ts';

const glitter: Burst<Sprite> = { count: 16, sprite: 'sparkle', speed: [3, 9], life: [20, 40] };
const seconds = (ticks: number): number => Math.round((10 * ticks) / TICKS_PER_SECOND) / 10;

export const effects: Partial<Record<MazeEvent, Effect<Sprite, Word>>> = {
  ...sharedEffects,
  timeGained: { label: (ticks, words) => `+${seconds(ticks)}${words.seconds}`, labelColour: colours.cyan },
  chainEnded: { bursts: [{ count: 8, colours: [colours.steel, colours.amber], speed: [1, 3], gravity: 0.2 }] },
  goldenCame: {
    bursts: [glitter],
    ring: { radius: 220, colour: colours.yellow },
    label: (_, words) => words.golden,
    labelColour: colours.yellow,
  },
  goldenEaten: {
    bursts: [{ ...glitter, count: 36, speed: [4, 14] }],
    ring: { radius: 180, colour: colours.yellow },
    shake: 5,
  },
  goldenWent: { bursts: [{ ...dust, count: 10, speed: [1, 4] }] },
  rebuilding: { ring: { radius: 420, colour: colours.amber }, shake: 8 },
  rebuilt: { ring: { radius: 110, colour: colours.white } },
  barked: { label: (_, words) => words.woof, labelColour: colours.pink },
  caught: {
    bursts: [
      { ...dust, count: 14, speed: [3, 8] },
      { count: 16, colours: [colours.white, colours.amber], speed: [3, 9], size: [1, 2] },
    ],
    shake: 14,
    flash: colours.red,
    label: (ticks, words) => `-${seconds(ticks)}${words.seconds}`,
    labelColour: colours.red,
  },
};
