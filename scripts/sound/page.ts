/// <reference lib="es2024.collection" />
// Runs in the browser: records what the real Speaker plays, faster than it would be heard, and measures it.

import type { Sound } from '../../src/browser/sound/sound.ts';
import { Speaker } from '../../src/browser/sound/speaker.ts';
import { peakOf } from '../../src/browser/sound/synthesiser.ts';
import { barCount, type Tune } from '../../src/browser/sound/tune.ts';
import { bandLevelsOf, decibelsOf, loudnessOf, RATE } from './levels.ts';

/** What a game asks of the speaker, with each sound and tune as an index, since objects lose their identity on the way. */
export interface Cues {
  readonly seconds: number;
  readonly sounds: readonly Sound[];
  readonly tunes: readonly Tune[];
  /** In order of time. A tune of -1 is silence. */
  readonly cues: readonly ({ at: number; sound: number; value?: number | undefined } | { at: number; tune: number })[];
}

export interface TuneFigures {
  /** LUFS. */
  readonly loudness: number;
  /** The largest difference, in dBFS, between the loop's seam and the same bars played straight through. */
  readonly seamError: number;
  /** Milliseconds of the longest silence near the seam. */
  readonly seamSilence: number;
  /** The level in each band that the tune is under for nine tenths of the time. */
  readonly bands: readonly number[];
  /** Both channels of one round, one after the other, as 32-bit floats in Base64. Only if asked for. */
  readonly samples: string | undefined;
}

export interface SoundFigures {
  /** The level in each band of its loudest tenth of a second. */
  readonly bands: readonly number[];
  /** See `peakBeforeCurve`. */
  readonly peak: number;
}

/** An offline context can pause only between blocks of this many samples. */
const BLOCK = 128;
/** The limiter starts fully closed, and a real one has been running since the first gesture. Seconds to let it open. */
const WARM_UP = 1;
const SILENCE = 0.001;

async function record({ seconds, sounds, tunes, cues }: Cues): Promise<[Float32Array, Float32Array]> {
  const context = new OfflineAudioContext(2, Math.ceil((WARM_UP + seconds) * RATE), RATE);
  const resume = context.resume.bind(context);
  // To the speaker it is a device that is running, even while it is paused for a cue.
  Object.defineProperty(context, 'state', { value: 'running' });
  Object.assign(context, { resume: async () => undefined, close: async () => undefined });
  // A function that is called with `new` may give another object.
  Object.assign(window, { AudioContext: new Proxy(class {}, { construct: () => context }) });
  const speaker = new Speaker();
  speaker.wake();
  const { buffers } = speaker as unknown as { buffers: WeakMap<object, Promise<unknown>> };

  const byBlock = Map.groupBy(cues, ({ at }) => Math.round(((WARM_UP + at) * RATE) / BLOCK));
  const played = [...byBlock].map(async ([block, due]) => {
    await context.suspend((block * BLOCK) / RATE);
    try {
      for (const cue of due) {
        const source = 'tune' in cue ? tunes[cue.tune] : sounds[cue.sound];
        if ('tune' in cue) speaker.music(source as Tune | undefined);
        else speaker.play(source as Sound, cue.value);
        if (source && !(await buffers.get(source))) throw new Error(`Nothing was made of ${JSON.stringify(source)}.`);
      }
    } finally {
      await resume();
    }
  });
  const [output] = await Promise.all([context.startRendering(), ...played]);
  speaker.close();
  return [output.getChannelData(0).subarray(WARM_UP * RATE), output.getChannelData(1).subarray(WARM_UP * RATE)];
}

/** The speaker ends in a tanh curve that clips at an input of 1. This undoes it, so that 0 dBFS means clipping. */
const peakBeforeCurve = (channels: readonly Float32Array[]): number =>
  decibelsOf(Math.atanh(Math.max(...channels.map(peakOf))));

function longestSilence(samples: Float32Array): number {
  let [longest, length] = [0, 0];
  for (const sample of samples) {
    length = Math.abs(sample) < SILENCE ? length + 1 : 0;
    longest = Math.max(longest, length);
  }
  return (1000 * longest) / RATE;
}

async function base64Of(channels: readonly Float32Array[]): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob(channels as Float32Array<ArrayBuffer>[]));
  await new Promise((resolve) => reader.addEventListener('load', resolve));
  return String(reader.result).replace(/^.*?,/, '');
}

async function measureTune(tune: Tune, wantsSamples: boolean): Promise<TuneFigures> {
  const bars = barCount(tune);
  const length = (bars * (tune.beatsPerBar ?? 4) * 60) / tune.tempo;
  const play = (each: Tune): ReturnType<typeof record> =>
    record({ seconds: length + 0.5, sounds: [], tunes: [each], cues: [{ at: 0, tune: 0 }] });
  const around = ([samples]: [Float32Array, Float32Array], seconds: number): Float32Array =>
    samples.subarray(Math.round((length - seconds) * RATE), Math.round((length + seconds) * RATE));
  const looped = await play(tune);
  // Beside a silent voice twice as long, the others play twice, with an ordinary bar line where the seam was.
  const rests = { instrument: 'bass', notes: '. |'.repeat(2 * bars) } as const;
  const straight = around(await play({ ...tune, voices: [...tune.voices, rests] }), 0.05);
  const round = looped.map((samples) => samples.subarray(0, Math.round(length * RATE)));
  return {
    loudness: loudnessOf(round),
    seamError: decibelsOf(peakOf(around(looped, 0.05).map((sample, index) => sample - (straight[index] ?? 0)))),
    seamSilence: longestSilence(around(looped, 0.5)),
    bands: bandLevelsOf(looped[0], 0.9),
    samples: wantsSamples ? await base64Of(round) : undefined,
  };
}

async function measureSound(sound: Sound): Promise<SoundFigures> {
  const channels = await record({ seconds: 2.5, sounds: [sound], tunes: [], cues: [{ at: 0, sound: 0 }] });
  return { bands: bandLevelsOf(channels[0], 1), peak: peakBeforeCurve(channels) };
}

const meter = { measureTune, measureSound, peakOfMix: async (cues: Cues) => peakBeforeCurve(await record(cues)) };
export type Meter = typeof meter;
Object.assign(window, { meter });
