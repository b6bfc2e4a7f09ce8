import { phrase, type Sound, type Tone } from 'oraksil/browser';

export const chime = (frequencies: readonly number[], gap: number, after = 0): Tone[] =>
  phrase(frequencies, gap, { wave: 'pulse', volume: 0.22, after, sustain: 0.03, release: 0.16 });

export const sharedSounds: Record<'crashed' | 'wrecked' | 'stageBegan', Sound> = {
  crashed: {
    tones: [
      { frequency: 240, wave: 'noise', volume: 0.45, slide: -300, sustain: 0.05, release: 0.45, lowPass: 2600 },
      { frequency: 110, wave: 'square', volume: 0.25, slide: -260, release: 0.25, lowPass: 600 },
      { frequency: 2900, wave: 'triangle', volume: 0.1, grit: 1, after: 0.08, release: 0.3 },
    ],
  },
  wrecked: {
    frequency: 190,
    wave: 'saw',
    volume: 0.2,
    slide: -150,
    after: 0.2,
    sustain: 0.5,
    release: 0.4,
    lowPass: 900,
  },
  stageBegan: { tones: chime([440, 587, 659, 880], 0.11) },
};
