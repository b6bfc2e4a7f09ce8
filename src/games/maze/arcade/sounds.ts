import { phrase, type Sound, type Tone } from 'oraksil/browser';
import { sharedSounds } from '../sounds.ts';
import type { MazeEvent } from './state.ts';

const chime = (frequencies: readonly number[], gap: number, after = 0): Tone[] =>
  phrase(frequencies, gap, { volume: 0.22, after, decay: 0.06, sustainLevel: 0.5, release: 0.35 });
const woof = (after: number): Tone => ({
  frequency: 330,
  wave: 'saw',
  volume: 0.28,
  slide: -1500,
  grit: 0.6,
  after,
  sustain: 0.04,
  release: 0.07,
  lowPass: 1500,
});
const knock = (after: number): Tone => ({
  frequency: 240 + after * 260,
  wave: 'triangle',
  volume: 0.3,
  slide: -900,
  after,
  release: 0.06,
});

export const sounds: Partial<Record<MazeEvent, Sound>> = {
  ...sharedSounds,
  chainEnded: {
    frequency: 392,
    wave: 'triangle',
    volume: 0.18,
    jump: { by: -98, at: 0.09 },
    sustain: 0.12,
    release: 0.12,
  },
  goldenCame: { tones: chime([1568, 2093, 1568], 0.1, 0.15) },
  goldenEaten: { tones: chime([784, 880, 1175, 1319, 1568, 2349], 0.055) },
  goldenWent: { frequency: 1200, volume: 0.14, slide: -2400, release: 0.3 },
  rebuilding: {
    tones: [
      { frequency: 147, volume: 0.3, grit: 0.1, decay: 0.2, sustainLevel: 0.4, release: 1 },
      ...[0.15, 0.3, 0.42, 0.54, 0.63, 0.72, 0.8].map(knock),
    ],
  },
  rebuilt: { tones: chime([784, 1175], 0.08) },
  barked: { tones: [woof(0), woof(0.17)] },
  caught: {
    tones: [
      woof(0),
      {
        frequency: 760,
        wave: 'saw',
        volume: 0.2,
        slide: 1100,
        after: 0.08,
        attack: 0.04,
        sustain: 0.16,
        jump: { by: -330, at: 0.2 },
        release: 0.18,
        lowPass: 2600,
      },
    ],
  },
};
