import { phrase, type Sound } from 'oraksil/browser';
import { sharedSounds } from '../sounds.ts';
import type { VersusEvent } from './state.ts';

const BELL = { volume: 0.22, decay: 0.06, sustainLevel: 0.5, release: 0.35 };

export const sounds: Record<VersusEvent, Sound> = {
  turned: sharedSounds.turned,
  bumped: sharedSounds.bumped,
  ate: sharedSounds.ate,
  countedDown: sharedSounds.countedDown,
  countedIn: { frequency: 587, wave: 'square', volume: 0.22, sustain: 0.08, release: 0.08 },
  started: { frequency: 1175, wave: 'square', volume: 0.2, sustain: 0.25, release: 0.2 },
  chilliCame: { tones: phrase([1319, 1568, 1319, 1976], 0.07, BELL) },
  chilliEaten: {
    tones: [
      { frequency: 1200, wave: 'noise', volume: 0.18, attack: 0.03, release: 0.4, highPass: 2000 },
      { frequency: 294, wave: 'saw', volume: 0.2, slide: 2200, sustain: 0.2, release: 0.15, lowPass: 3000 },
    ],
  },
  cooled: { frequency: 784, wave: 'triangle', volume: 0.18, slide: -1400, release: 0.3 },
  // A yowl, and the snacks as they fall.
  touched: {
    tones: [
      {
        frequency: 760,
        wave: 'saw',
        volume: 0.22,
        slide: 1100,
        sustain: 0.12,
        jump: { by: -330, at: 0.14 },
        release: 0.15,
        lowPass: 2600,
      },
      ...phrase([988, 784, 587], 0.07, { wave: 'triangle', volume: 0.2, after: 0.22, release: 0.06 }),
    ],
  },
  roundEnded: { tones: phrase([587, 784, 988, 1175], 0.1, BELL) },
  matchEnded: { tones: phrase([587, 784, 988, 1175, 988, 1175, 1568], 0.11, BELL) },
};
