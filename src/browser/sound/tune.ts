import { GameError, lookUp } from '../../core/errors.ts';

export type Instrument = 'lead' | 'square' | 'flute' | 'pluck' | 'bell' | 'pad' | 'bass' | 'drums';

export interface Voice {
  readonly instrument: Instrument;
  /** From 0 to 1, against the other voices. Default 1. */
  readonly volume?: number;
  /**
   * Bars, split by `|` or a line break. A bar's steps share it equally, so `C4 E4 G4 -` is four crotchets.
   * A step is a note (`C4`, `F#3`, `Bb5`), a chord (`C4+E4+G4`), `-` to hold or `.` to rest.
   * Drums take `k` kick, `s` snare, `h` hat, `t` tom and `c` cymbal, and `k+h` for two at once.
   * A voice with fewer bars than the tune repeats.
   */
  readonly notes: string;
}

/** A piece of music, written as text. */
export interface Tune {
  /** Beats a minute. */
  readonly tempo: number;
  /** Default 4. */
  readonly beatsPerBar?: number;
  readonly voices: readonly Voice[];
  /** From 0 to 1. Default 1, at which every tune has the same peak, though a smooth one sounds louder. */
  readonly volume?: number;
  /** The seconds over which it fades in, and out. Default 0. */
  readonly fade?: number;
}

/**
 * A voice's notes that play one bar's figure on each chord of a progression, such as `'Am F C G'`.
 * `chords` spells each chord out, and a digit in the figure stands for that note of it, from 0.
 */
export function accompany(chords: Readonly<Record<string, string>>, progression: string, figure: string): string {
  const barOn = (chord: string): string =>
    figure.replace(/\d/g, (digit) => lookUp(chords, chord, 'chord').split(' ')[Number(digit)] ?? '.');
  return progression.trim().split(/\s+/).map(barOn).join('|');
}

/** One note of a voice. Times are in bars. */
export interface Note {
  readonly name: string;
  readonly start: number;
  length: number;
}

function barsOf(voice: Voice): string[][] {
  const bars = voice.notes.split(/[|\n]/).map((bar) => bar.trim());
  return bars.filter((bar) => bar !== '').map((bar) => bar.split(/\s+/));
}

/** How many bars a tune lasts: as many as its longest voice. */
export function barCount(tune: Tune): number {
  return Math.max(0, ...tune.voices.map((voice) => barsOf(voice).length));
}

/** The notes that a voice plays over so many bars. */
export function notesOf(voice: Voice, barsInAll: number): Note[] {
  const bars = barsOf(voice);
  const notes: Note[] = [];
  let sounding: Note[] = [];
  for (let bar = 0; bar < barsInAll; bar++) {
    const steps = bars[bar % bars.length] ?? [];
    const length = 1 / steps.length;
    for (const [index, step] of steps.entries()) {
      if (step === '-') {
        for (const note of sounding) note.length += length;
      } else {
        sounding = step === '.' ? [] : step.split('+').map((name) => ({ name, start: bar + index * length, length }));
        notes.push(...sounding);
      }
    }
  }
  return notes;
}

const SEMITONES_FROM_A: Readonly<Record<string, number>> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
const ACCIDENTALS: Readonly<Record<string, number>> = { '#': 1, b: -1 };

/** A note's pitch in hertz. */
export function frequencyOf(name: string): number {
  const [, letter = '', accidental = '', octave] = /^([A-G])([#b]?)([0-8])$/.exec(name) ?? [];
  const semitones = SEMITONES_FROM_A[letter];
  if (semitones === undefined) throw new GameError(`"${name}" is not a note. Write notes like C4, F#3 or Bb5.`);
  return 440 * 2 ** ((semitones + (ACCIDENTALS[accidental] ?? 0)) / 12 + Number(octave) - 4);
}
