import { phrase, type Sound, type Tone } from 'oraksil/browser';
import type { ShooterEvent } from './events.ts';

function boom(release: number, volume: number): Tone[] {
  return [
    { frequency: 220, wave: 'noise', volume, release, lowPass: 1400, slide: -120 },
    { frequency: 110, volume, release: release * 0.7, slide: -70 / release },
  ];
}

// What sounds many times a second is kept very quiet, so that the rest can be heard over it.
export const sounds: Record<ShooterEvent, Sound> = {
  fired: { frequency: 1300, wave: 'triangle', volume: 0.07, release: 0.04, slide: -11_000 },
  chipped: { frequency: 320, wave: 'square', volume: 0.04, release: 0.025, grit: 1 },
  volleyFired: { frequency: 520, wave: 'pulse', volume: 0.05, release: 0.06, slide: -2600, lowPass: 2400 },
  grazed: { frequency: 3000, wave: 'noise', volume: 0.14, release: 0.04, highPass: 4000 },
  coinTaken: { frequency: 1760, wave: 'triangle', volume: 0.07, release: 0.05, jump: { by: 590, at: 0.02 } },
  hit: { frequency: 1500, wave: 'saw', volume: 0.4, sustain: 0.06, release: 0.08, slide: -6000 },
  craneLost: { tones: [...boom(0.7, 0.4), ...phrase([660, 494, 330, 220], 0.09, { wave: 'square', volume: 0.14 })] },
  bombed: {
    tones: [
      ...boom(1.1, 0.35),
      {
        frequency: 180,
        wave: 'saw',
        volume: 0.2,
        attack: 0.05,
        sustain: 0.3,
        release: 0.5,
        slide: 1100,
        lowPass: 3000,
      },
    ],
  },
  saved: { tones: phrase([1175, 1760], 0.07, { wave: 'triangle', volume: 0.25, release: 0.2 }) },
  multiplierRaised: { tones: phrase([880, 1175, 1397], 0.04, { wave: 'triangle', volume: 0.18 }) },
  powerTaken: { tones: phrase([587, 784, 1175], 0.05, { wave: 'square', volume: 0.16 }) },
  bonusScored: { tones: phrase([1047, 1568], 0.06, { wave: 'triangle', volume: 0.25 }) },
  bombGained: { tones: phrase([392, 523, 587, 784], 0.06, { wave: 'pulse', volume: 0.2 }) },
  lifeGained: {
    tones: phrase([587, 698, 880, 1175, 1397, 1760], 0.07, { wave: 'triangle', volume: 0.3, release: 0.2 }),
  },
  destroyed: { tones: boom(0.18, 0.2) },
  sunk: { tones: boom(0.55, 0.35) },
  turretLost: { tones: [...boom(0.4, 0.3), { frequency: 930, wave: 'square', volume: 0.1, release: 0.25, grit: 0.4 }] },
  laserAnnounced: {
    frequency: 300,
    wave: 'triangle',
    volume: 0.34,
    attack: 0.5,
    sustain: 0.35,
    release: 0.1,
    slide: 900,
  },
  laserLit: { frequency: 140, wave: 'saw', volume: 0.28, sustain: 0.45, release: 0.3, grit: 0.6, lowPass: 2600 },
  bossAnnounced: {
    tones: phrase([440, 330, 440, 330], 0.36, {
      wave: 'saw',
      volume: 0.27,
      attack: 0.03,
      sustain: 0.22,
      lowPass: 1800,
    }),
  },
  countedDown: { frequency: 1976, wave: 'square', volume: 0.16, sustain: 0.04, release: 0.08 },
  phaseBroken: {
    tones: [
      ...boom(0.6, 0.3),
      ...phrase([587, 880, 1175, 1760], 0.08, { wave: 'triangle', volume: 0.2, release: 0.3 }),
    ],
  },
  phaseOutlasted: { tones: phrase([440, 349, 294], 0.12, { wave: 'triangle', volume: 0.3, release: 0.2 }) },
  blasted: { tones: boom(0.25, 0.22) },
  bossSunk: { tones: boom(1.6, 0.45) },
  // A gong.
  stageBegan: {
    tones: [147, 221, 298, 452].map((frequency) => ({ frequency, volume: 0.14, release: 1.8, slide: -3 })),
  },
};
