import type { Sound } from 'oraksil/browser';
import { burst, chime, sharedSounds, thud } from '../sounds.ts';
import type { JumperEvent } from './state.ts';

export const sounds: Record<JumperEvent, Sound> = {
  ...sharedSounds,
  sprang: {
    tones: [
      { ...thud, release: 0.2, slide: -300 },
      { frequency: 220, wave: 'triangle', slide: 2600, sustain: 0.15, release: 0.2, volume: 0.35 },
    ],
  },
  cracked: { ...burst, release: 0.07, highPass: 900, lowPass: 6000 },
  crumbled: { ...burst, release: 0.35, lowPass: 900 },
  shieldLost: { tones: [...chime([1568, 1175, 784], 0.04), { ...burst, highPass: 3000, lowPass: 9000 }] },
  meteorAnnounced: {
    frequency: 1320,
    wave: 'square',
    jump: { by: -330, at: 0.06 },
    sustain: 0.1,
    release: 0.03,
    volume: 0.08,
  },
  killed: {
    tones: [
      { ...burst, release: 0.1 },
      { frequency: 700, wave: 'square', slide: -2500, release: 0.12, volume: 0.16 },
    ],
  },
  stomped: { tones: [thud, { frequency: 260, wave: 'square', slide: 3200, release: 0.14, volume: 0.2 }] },
  ricocheted: { frequency: 2100, wave: 'triangle', slide: 3000, release: 0.05, volume: 0.15 },
  cakeTaken: { tones: chime([784, 1047, 1319], 0.055) },
  giftTaken: { tones: chime([523, 659, 784, 1047, 1319], 0.045) },
  gongStruck: { tones: [110, 164, 223, 301].map((frequency) => ({ frequency, slide: 6, release: 1.6, volume: 0.2 })) },
  moonCame: { tones: chime([880, 1047, 1319, 1760], 0.12, { release: 0.5 }) },
  moonReached: { tones: chime([523, 659, 784, 1047, 880, 1047, 1319, 1568, 2093], 0.11, { release: 0.45 }) },
};
