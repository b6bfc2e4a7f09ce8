import type { Sound, Tone } from 'oraksil/browser';
import { chime, sharedSounds } from '../sounds.ts';
import type { RacerEvent } from './state.ts';

const squeal: Tone = {
  frequency: 1500,
  wave: 'saw',
  volume: 0.14,
  grit: 0.4,
  slide: -700,
  sustain: 0.16,
  release: 0.14,
};

export const sounds: Partial<Record<RacerEvent, Sound>> = {
  ...sharedSounds,
  revved: {
    frequency: 70,
    wave: 'saw',
    volume: 0.2,
    slide: 190,
    attack: 0.03,
    sustain: 0.25,
    release: 0.25,
    lowPass: 900,
  },
  braked: { ...squeal, volume: 0.07, sustain: 0.06 },
  nearMiss: {
    rise: 1,
    tones: [
      { frequency: 700, wave: 'noise', volume: 0.18, attack: 0.02, release: 0.16, highPass: 1500 },
      { frequency: 587, wave: 'triangle', volume: 0.3, jump: { by: 293, at: 0.05 }, sustain: 0.06, release: 0.12 },
    ],
  },
  comboEnded: { frequency: 440, wave: 'triangle', volume: 0.14, slide: -900, release: 0.16 },
  glanced: { tones: [squeal, { frequency: 900, wave: 'noise', volume: 0.35, release: 0.12, highPass: 2000 }] },
  slipped: { tones: [squeal, { ...squeal, frequency: 1100, slide: 900, after: 0.16 }] },
  splashed: { frequency: 800, wave: 'noise', volume: 0.35, attack: 0.02, slide: -900, release: 0.4, lowPass: 3200 },
  blown: {
    frequency: 300,
    wave: 'noise',
    volume: 0.25,
    attack: 0.25,
    slide: 300,
    sustain: 0.3,
    release: 0.5,
    lowPass: 1100,
  },
  indicated: {
    tones: [0, 0.18].map((after) => ({
      frequency: 1300 - after * 1500,
      wave: 'square',
      volume: 0.16,
      after,
      sustain: 0.03,
      release: 0.025,
    })),
  },
  hailed: {
    tones: [
      { frequency: 1500, volume: 0.18, slide: 5000, sustain: 0.08, release: 0.04 },
      { frequency: 1400, volume: 0.18, slide: 4200, after: 0.18, sustain: 0.16, release: 0.06 },
    ],
  },
  pickedUp: {
    tones: [{ frequency: 120, wave: 'noise', volume: 0.3, release: 0.07, lowPass: 700 }, ...chime([587, 784], 0.09)],
  },
  droppedOff: { tones: chime([1175, 1568, 1976, 2349], 0.055) },
  lifeGained: { tones: chime([587, 698, 880, 1175, 1397, 1760], 0.08, 0.3) },
};
