import type { Sound, Tone } from 'oraksil/browser';
import { knock, rustle, sharedSounds, strum } from '../sounds.ts';
import type { RunnerEvent } from './state.ts';

const growl: Tone[] = [
  {
    frequency: 130,
    wave: 'saw',
    slide: -90,
    grit: 1.5,
    attack: 0.05,
    sustain: 0.3,
    release: 0.3,
    lowPass: 900,
    volume: 0.55,
  },
  { ...rustle(0.5, 600, 0.36), attack: 0.08 },
];

export const sounds: Record<RunnerEvent, Sound> = {
  ...sharedSounds,
  slid: { ...rustle(0.35, 2400, 0.18), attack: 0.03 },
  sprang: {
    tones: [
      { frequency: 95, slide: -90, release: 0.4, volume: 0.55 },
      { frequency: 260, wave: 'triangle', slide: 1900, sustain: 0.2, volume: 0.25 },
    ],
  },
  skated: { frequency: 1900, slide: 3500, grit: 0.5, release: 0.25, volume: 0.12 },
  cracked: { tones: [rustle(0.06, 5000, 0.45), { ...rustle(0.1, 3500, 0.5), after: 0.07 }] },
  crumbled: rustle(0.45, 700, 0.12),
  stumbled: { tones: [knock, { frequency: 620, wave: 'square', slide: -1800, release: 0.2, volume: 0.2 }] },
  bumped: { tones: [knock, rustle(0.1, 900)] },
  persimmonTaken: { tones: [{ frequency: 880, wave: 'triangle', release: 0.09, volume: 0.2 }], rise: 2.4 },
  goldenTaken: { tones: strum([1175, 1568, 1760, 2349], 0.045) },
  multiplierRose: { tones: strum([440, 587, 880], 0.06), rise: 2 },
  cakeTaken: { tones: strum([587, 784, 1175], 0.07) },
  tossed: { frequency: 1100, slide: -2200, attack: 0.03, release: 0.22, volume: 0.25 },
  seasonBegan: { tones: strum([294, 392, 440, 587, 659, 784, 880], 0.07) },
  munched: { tones: [0, 0.16, 0.32].map((after) => ({ ...knock, frequency: 210, grit: 0.6, after, volume: 0.35 })) },
  roared: { tones: growl },
  caught: { tones: [...growl, { ...knock, after: 0.35 }] },
};
