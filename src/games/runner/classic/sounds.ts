import type { Sound } from 'oraksil/browser';
import { rustle, sharedSounds, strum } from '../sounds.ts';

/** Each sound starts when the rules emit the event of that name. */
export const sounds = {
  ...sharedSounds,
  spiked: {
    tones: [
      rustle(0.12, 5000),
      { frequency: 760, wave: 'square', slide: -1200, sustain: 0.2, release: 0.25, volume: 0.22 },
    ],
  },
  flagReached: { tones: strum([440, 523, 587, 659, 784, 880, 1175], 0.09) },
} satisfies Record<string, Sound>;
