import type { Chord, Tone } from './sound.ts';

export const SAMPLE_RATE = 44100;

/** ZzFX's `buildSamples`, at `SAMPLE_RATE`. */
export type BuildSamples = (...parameters: number[]) => ArrayLike<number>;

/** ZzFX's shape, and its curve, which for a square wave is twice the duty. */
const WAVES = { sine: [0, 1], triangle: [1, 1], saw: [2, 1], noise: [4, 1], square: [5, 1], pulse: [5, 0.5] } as const;
/** ZzFX counts a slide in units of 500 Hz a second, and a filter in units of 2 Hz, negative for a low pass. */
const SLIDE_UNIT = 500;
const FILTER_UNIT = 2;

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index] as number));
  return peak;
}

export function amplify(samples: Float32Array, gain: number): void {
  for (let index = 0; index < samples.length; index++) samples[index] = (samples[index] as number) * gain;
}

/** Adds `samples` to `mix` from `start` on. What runs off the end comes in at the beginning, as a loop needs. */
export function mixInto(mix: Float32Array, samples: Float32Array, start: number, gain = 1): void {
  for (let index = 0; index < samples.length; index++) {
    const at = (start + index) % mix.length;
    mix[at] = (mix[at] as number) + (samples[index] as number) * gain;
  }
}

/** A tone's samples, whose peak is its volume. */
function renderTone(build: BuildSamples, tone: Tone): Float32Array {
  const {
    frequency,
    attack = 0,
    decay = 0,
    sustain = 0,
    sustainLevel = 1,
    release = 0.1,
    slide = 0,
    grit = 0,
    jump,
  } = tone;
  const [shape, curve] = WAVES[tone.wave ?? 'sine'];
  const filter = (tone.lowPass ? -tone.lowPass : (tone.highPass ?? 0)) / FILTER_UNIT;
  // biome-ignore format: ZzFX takes its 21 parameters by position; the zeros are those that a tone does not use
  const samples = Float32Array.from(build(
    1, 0, frequency, attack, sustain, release, shape, curve, slide / SLIDE_UNIT, 0, jump?.by ?? 0, jump?.at ?? 0,
    0, grit, 0, 0, 0, sustainLevel, decay, 0, filter,
  ));
  amplify(samples, (tone.volume ?? 0.5) / (peakOf(samples) || 1));
  return samples;
}

/** A sound's samples, turned down if its tones together would clip. */
export function renderSound(build: BuildSamples, sound: Tone | Chord): Float32Array<ArrayBuffer> {
  const parts = ('tones' in sound ? sound.tones : [sound]).map((tone) => ({
    start: Math.round((tone.after ?? 0) * SAMPLE_RATE),
    samples: renderTone(build, tone),
  }));
  const mix = new Float32Array(Math.max(1, ...parts.map(({ start, samples }) => start + samples.length)));
  for (const { start, samples } of parts) mixInto(mix, samples, start);
  amplify(mix, 1 / Math.max(1, peakOf(mix)));
  return mix;
}
