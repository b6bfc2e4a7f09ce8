import { phrase, type Sound } from 'oraksil/browser';

const chime = (frequencies: number[], gap: number): Sound => ({
  tones: phrase(frequencies, gap, { wave: 'triangle', release: 0.18, volume: 0.3 }),
});

/** What is heard for each event. Frequencies are hertz, and times are seconds. */
export const sounds = {
  jumped: { frequency: 300, wave: 'pulse', slide: 2200, sustain: 0.04, release: 0.08, volume: 0.16 },
  landed: { frequency: 140, slide: -600, release: 0.07, volume: 0.22 },
  tangerine: chime([880, 1175], 0.05),
  heart: chime([587, 740, 880, 1175], 0.06),
  stomped: { frequency: 520, wave: 'square', slide: -2600, sustain: 0.05, release: 0.1, volume: 0.2 },
  hurt: { frequency: 480, wave: 'saw', slide: -900, sustain: 0.15, release: 0.3, volume: 0.28 },
  returned: chime([440, 587], 0.07),
  checkpoint: chime([587, 880, 740, 1175], 0.09),
  cleared: chime([587, 659, 740, 880, 988, 1175, 1480], 0.09),
} satisfies Record<string, Sound>;
