import { clamp } from 'oraksil';
import { lookUp } from '../../core/errors.ts';
import type { Tone } from './sound.ts';
import { amplify, type BuildSamples, mixInto, peakOf, renderSound, SAMPLE_RATE } from './synthesiser.ts';
import { barCount, frequencyOf, type Instrument, notesOf, type Tune } from './tune.ts';

/** The loudest sample of a tune at full volume. */
const PEAK = 0.9;

/** The tones of one note, given its pitch and how many seconds it is held. */
type Timbre = (frequency: number, seconds: number) => Tone[];

function held(
  seconds: number,
  attack: number,
  decay: number,
  sustainLevel: number,
  release: number,
): Omit<Tone, 'frequency'> {
  const fall = Math.min(decay, seconds / 2);
  return { attack, decay: fall, sustainLevel, sustain: Math.max(0, seconds - attack - fall - release / 2), release };
}

const TIMBRES: Readonly<Record<Exclude<Instrument, 'drums'>, Timbre>> = {
  lead: (frequency, seconds) => [
    { frequency, wave: 'pulse', volume: 0.42, lowPass: 5200, ...held(seconds, 0.004, 0.09, 0.62, 0.06) },
    { frequency, wave: 'triangle', volume: 0.1, after: 0.16, ...held(seconds, 0.01, 0.09, 0.6, 0.1) },
  ],
  square: (frequency, seconds) => [
    { frequency, wave: 'square', volume: 0.26, lowPass: 4200, ...held(seconds, 0.003, 0.06, 0.6, 0.04) },
  ],
  flute: (frequency, seconds) => [
    { frequency, wave: 'triangle', volume: 0.5, ...held(seconds, 0.035, 0.1, 0.8, 0.12) },
    { frequency: frequency * 2.003, volume: 0.08, ...held(seconds, 0.06, 0.1, 0.7, 0.12) },
  ],
  pluck: (frequency) => [
    { frequency, wave: 'saw', volume: 0.26, lowPass: 3000, decay: 0.04, sustainLevel: 0.3, release: 0.14 },
    { frequency, wave: 'triangle', volume: 0.26, decay: 0.08, sustainLevel: 0.45, release: 0.3 },
  ],
  bell: (frequency) => [
    { frequency, volume: 0.36, decay: 0.12, sustainLevel: 0.4, release: 0.6 },
    { frequency: frequency * 4, volume: 0.09, release: 0.14 },
  ],
  pad: (frequency, seconds) =>
    [0.997, 1.003].map((detune) => ({
      frequency: frequency * detune,
      wave: 'saw',
      volume: 0.075,
      lowPass: 1300,
      ...held(seconds, 0.12, 0.1, 0.85, 0.25),
    })),
  bass: (frequency, seconds) => [
    { frequency, wave: 'triangle', volume: 0.5, ...held(seconds, 0.003, 0.06, 0.8, 0.04) },
    { frequency, wave: 'square', volume: 0.09, lowPass: 900, ...held(seconds, 0.003, 0.08, 0.5, 0.04) },
  ],
};

const DRUMS: Readonly<Record<string, Tone[]>> = {
  k: [{ frequency: 150, slide: -950, volume: 0.75, sustain: 0.02, release: 0.09 }],
  s: [
    { frequency: 900, wave: 'noise', volume: 0.36, highPass: 1200, decay: 0.03, sustainLevel: 0.4, release: 0.09 },
    { frequency: 210, slide: -600, wave: 'triangle', volume: 0.25, release: 0.07 },
  ],
  h: [{ frequency: 2000, wave: 'noise', volume: 0.15, highPass: 7000, release: 0.035 }],
  t: [{ frequency: 190, slide: -420, wave: 'triangle', volume: 0.5, sustain: 0.02, release: 0.15 }],
  c: [{ frequency: 2000, wave: 'noise', volume: 0.22, highPass: 4500, decay: 0.08, sustainLevel: 0.4, release: 0.6 }],
};

function tonesOf(instrument: Instrument, note: string, seconds: number): Tone[] {
  return instrument === 'drums' ? lookUp(DRUMS, note, 'drum') : TIMBRES[instrument](frequencyOf(note), seconds);
}

/** Throws a `GameError` that names the first step that is neither a note nor a drum. */
export function checkTune(tune: Tune): void {
  for (const voice of tune.voices) {
    for (const name of new Set(notesOf(voice, barCount(tune)).map((note) => note.name)))
      tonesOf(voice.instrument, name, 1);
  }
}

/**
 * Plays a tune into samples, yielding after each note so that the caller can spread the work over frames.
 * With a `tail`, in seconds, the last notes ring out; without, they carry into the start, and the loop has no seam.
 */
export function* renderTune(build: BuildSamples, tune: Tune, tail = 0): Generator<void, Float32Array<ArrayBuffer>> {
  const bars = barCount(tune);
  const barSeconds = ((tune.beatsPerBar ?? 4) * 60) / tune.tempo;
  const mix = new Float32Array(Math.max(1, Math.round((bars * barSeconds + tail) * SAMPLE_RATE)));
  for (const voice of tune.voices) {
    const played = new Map<string, Float32Array>();
    for (const { name, start, length } of notesOf(voice, bars)) {
      const key = `${name} ${length.toFixed(4)}`;
      const samples =
        played.get(key) ?? renderSound(build, { tones: tonesOf(voice.instrument, name, length * barSeconds) });
      played.set(key, samples);
      mixInto(mix, samples, Math.round(start * barSeconds * SAMPLE_RATE), voice.volume ?? 1);
      yield;
    }
  }
  amplify(mix, (PEAK * (clamp(tune.volume ?? 1, 0, 1) || 0)) / (peakOf(mix) || 1));
  return mix;
}
