import { phrase, type Sound, type Tone } from 'oraksil/browser';

/** Plucked strings, one every `gap` seconds. */
export const strum = (frequencies: readonly number[], gap: number): Tone[] =>
  phrase(frequencies, gap, { wave: 'saw', lowPass: 2800, release: 0.24, volume: 0.2 });

export const rustle = (release: number, lowPass: number, volume = 0.25): Tone => ({
  frequency: 400,
  wave: 'noise',
  release,
  lowPass,
  volume,
});

export const knock: Tone = { frequency: 130, slide: -500, release: 0.12, volume: 0.45 };

export const sharedSounds = {
  jumped: { frequency: 300, wave: 'triangle', slide: 2200, sustain: 0.04, release: 0.09, volume: 0.35 },
  landed: { tones: [{ ...knock, volume: 0.2 }, rustle(0.05, 1400, 0.12)] },
  fell: { frequency: 820, slide: -950, sustain: 0.45, release: 0.25, volume: 0.4 },
} satisfies Record<string, Sound>;
