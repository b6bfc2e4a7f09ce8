import { colours } from 'oraksil';
import type { Burst, Effect } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import { dust, sharedEffects } from '../effects.ts';
import type { Word } from '../text.ts';
import type { VersusEvent } from './state.ts';

const flames: Burst<Sprite> = { count: 14, sprite: 'flame', speed: [3, 8], life: [16, 28] };
const confetti: Burst<Sprite> = {
  count: 30,
  colours: [colours.yellow, colours.cyan, colours.pink, colours.white],
  speed: [4, 13],
  gravity: 0.2,
  life: [40, 70],
};

export const effects: Partial<Record<VersusEvent, Effect<Sprite, Word>>> = {
  turned: sharedEffects.turned,
  bumped: sharedEffects.bumped,
  ate: sharedEffects.ate,
  started: {
    ring: { radius: 260, colour: colours.yellow },
    label: (_, words) => words.go,
    labelColour: colours.yellow,
  },
  chilliCame: {
    ring: { radius: 220, colour: colours.orange },
    label: (_, words) => words.chilli,
    labelColour: colours.amber,
  },
  chilliEaten: {
    bursts: [flames],
    ring: { radius: 150, colour: colours.red },
    label: (_, words) => words.hot,
    labelColour: colours.amber,
  },
  cooled: { bursts: [{ ...dust, count: 8, speed: [1, 4] }] },
  touched: {
    bursts: [{ ...dust, count: 12, speed: [3, 8] }],
    shake: 6,
    label: (dropped) => (dropped > 0 ? `-${dropped}` : ''),
    labelColour: colours.red,
  },
  roundEnded: { bursts: [confetti] },
  matchEnded: { bursts: [{ ...confetti, count: 70 }] },
};
