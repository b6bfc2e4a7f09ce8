import { colours } from 'oraksil';
import { type Effect, pointsLabel } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import { debris, sharedEffects, sparkles } from '../effects.ts';

const { blue, lime, red, white, yellow } = colours;

/** Each effect starts when the rules emit the event of that name. */
export const effects = {
  ...sharedEffects,
  spiked: { bursts: [sparkles(8), debris(18, [red, white, yellow])], shake: 12, flash: red },
  flagReached: {
    bursts: [{ ...debris(80, [blue, yellow, white, red, lime]), speed: [5, 15], angle: [210, 330], life: [40, 80] }],
    label: pointsLabel,
    labelColour: yellow,
  },
} satisfies Record<string, Effect<Sprite, never>>;
