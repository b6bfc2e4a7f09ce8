import { phrase, type Sound } from 'oraksil/browser';

const chime = (frequencies: number[], gap: number): Sound => ({
  tones: phrase(frequencies, gap, { wave: 'triangle', release: 0.2, volume: 0.28 }),
});

/** What is heard for each event. Frequencies are hertz, and times are seconds. */
export const sounds = {
  swung: { frequency: 900, wave: 'noise', attack: 0.03, release: 0.09, highPass: 1500, volume: 0.16 },
  hit: { frequency: 260, wave: 'square', slide: -1500, release: 0.08, grit: 0.5, volume: 0.22 },
  defeated: { frequency: 420, wave: 'pulse', slide: 2400, sustain: 0.06, release: 0.14, volume: 0.16 },
  spotted: { frequency: 660, wave: 'square', jump: { by: 330, at: 0.06 }, sustain: 0.1, release: 0.05, volume: 0.1 },
  hurt: { frequency: 400, wave: 'saw', slide: -900, sustain: 0.1, release: 0.25, volume: 0.28 },
  healed: chime([440, 523, 659], 0.07),
  coin: chime([1175, 1568], 0.05),
  found: chime([440, 587, 659, 880], 0.09),
  opened: { tones: phrase([150, 110], 0.12, { wave: 'saw', grit: 1, lowPass: 900, release: 0.25, volume: 0.35 }) },
  saved: chime([880, 659, 1047, 1319], 0.12),
  talked: { frequency: 520, wave: 'triangle', release: 0.06, volume: 0.2 },
  menu: { frequency: 780, wave: 'triangle', release: 0.04, volume: 0.18 },
  gold: chime([440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1760], 0.08),
} satisfies Record<string, Sound>;
