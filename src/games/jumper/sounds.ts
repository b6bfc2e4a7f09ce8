import { phrase, type Sound, type Tone } from 'oraksil/browser';

export const chime = (frequencies: readonly number[], gap: number, changes: Partial<Tone> = {}): Tone[] =>
  phrase(frequencies, gap, { wave: 'triangle', release: 0.16, volume: 0.32, ...changes });

export const thud: Tone = { frequency: 150, slide: -700, release: 0.09, volume: 0.4 };
export const burst: Tone = { frequency: 300, wave: 'noise', release: 0.18, lowPass: 2600, volume: 0.3 };

export const sharedSounds = {
  jumped: { frequency: 330, wave: 'pulse', slide: 2400, sustain: 0.04, release: 0.08, volume: 0.18 },
  landed: { ...thud, volume: 0.25 },
  fired: { frequency: 980, wave: 'square', slide: -6000, release: 0.07, volume: 0.1 },
  hurt: { tones: [burst, { frequency: 520, wave: 'saw', slide: -1100, sustain: 0.1, release: 0.22, volume: 0.3 }] },
  fell: { frequency: 900, wave: 'triangle', slide: -1300, sustain: 0.35, release: 0.2, volume: 0.4 },
  rescued: { tones: chime([392, 523, 659], 0.06, { after: 0.3 }) },
  meteorShot: { tones: [burst, thud] },
  comboRose: { tones: chime([659, 880], 0.05), rise: 1.5 },
} satisfies Record<string, Sound>;
