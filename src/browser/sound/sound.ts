import type { AssetFile } from 'oraksil/parts';

/** One synthesised tone or noise. Times are in seconds. */
export interface Tone {
  /** Hertz. */
  readonly frequency: number;
  /** Default: sine. */
  readonly wave?: 'sine' | 'triangle' | 'saw' | 'square' | 'pulse' | 'noise';
  /** From 0 to 1. Default 0.5. */
  readonly volume?: number;
  /** Silence before it begins, for building a phrase from several tones. */
  readonly after?: number;
  readonly attack?: number;
  /** The time to fall from full volume to `sustainLevel`. */
  readonly decay?: number;
  readonly sustain?: number;
  /** From 0 to 1. Default 1. */
  readonly sustainLevel?: number;
  /** Default 0.1. */
  readonly release?: number;
  /** Hertz gained each second; negative falls. */
  readonly slide?: number;
  /** A sudden change of pitch: `by` hertz, `at` seconds from the start. */
  readonly jump?: { readonly by: number; readonly at: number };
  /** Roughens the pitch. 0.5 is gritty and 5 is a hiss. */
  readonly grit?: number;
  /** Cuts off what is higher than this many hertz, up to 9,000. */
  readonly lowPass?: number;
  /** Cuts off what is lower than this many hertz, up to 9,000, unless `lowPass` is set. */
  readonly highPass?: number;
}

/** Several tones, mixed. */
export interface Chord {
  readonly tones: readonly Tone[];
  /** Semitones of pitch for each unit of the event's value, up to an octave: for combos. */
  readonly rise?: number;
}

/** An audio file of your own, in any format that browsers play. */
export interface Recording {
  /** Its address. With Vite: `new URL('./jump.mp3', import.meta.url).href`. */
  readonly file: string;
  /** From 0 to 1. Default 1, which is as loud as the file is. */
  readonly volume?: number;
  /** As music: the seconds over which it fades in, and out. Default 0. */
  readonly fade?: number;
}

export interface Playback {
  /** Semitones up, or below 0 down. A higher sound is also faster. */
  readonly pitch?: number | undefined;
  /** From -1, the left speaker, to 1, the right. */
  readonly pan?: number | undefined;
}

/** What is heard when an event happens. */
export type Sound = (Tone | Chord | Recording) & Playback;

/** A sound that repeats for as long as the view asks for it: an engine, or rain. */
export interface SoundLoop extends Playback {
  /** The same object each time, since that is how the loop is recognised. */
  readonly sound: Sound;
  /** From 0 to 1. It multiplies the sound's own. */
  readonly volume?: number;
}

const recordingFiles = new WeakMap<Recording, AssetFile<AudioBuffer>>();

export function fileOfRecording(recording: Recording): AssetFile<AudioBuffer> {
  const file = recordingFiles.get(recording) ?? { kind: 'sound', address: recording.file };
  recordingFiles.set(recording, file);
  return file;
}

/** Pitches one after another, `gap` seconds apart, each in the same tone. */
export function phrase(frequencies: readonly number[], gap: number, tone: Omit<Tone, 'frequency'>): Tone[] {
  return frequencies.map((frequency, index) => ({ ...tone, frequency, after: (tone.after ?? 0) + index * gap }));
}
