import type { Sound } from 'oraksil/browser';

export const sharedSounds: Record<'turned' | 'bumped' | 'ate' | 'countedDown' | 'closed', Sound> = {
  turned: { frequency: 520, wave: 'triangle', volume: 0.09, slide: 1800, release: 0.035 },
  bumped: { frequency: 130, wave: 'triangle', volume: 0.25, slide: -500, release: 0.07 },
  ate: {
    rise: 1.5,
    tones: [
      { frequency: 900, wave: 'noise', volume: 0.14, release: 0.04, highPass: 1500 },
      { frequency: 392, wave: 'pulse', volume: 0.24, jump: { by: 196, at: 0.06 }, sustain: 0.09, release: 0.09 },
    ],
  },
  countedDown: { rise: 0.7, tones: [{ frequency: 880, wave: 'square', volume: 0.12, sustain: 0.03, release: 0.05 }] },
  closed: {
    tones: [110, 166, 223].map((frequency) => ({
      frequency,
      volume: 0.22,
      attack: 0.01,
      decay: 0.2,
      sustainLevel: 0.5,
      release: 1,
    })),
  },
};
