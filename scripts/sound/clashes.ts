import { barCount, frequencyOf, type Note, notesOf, type Tune } from '../../src/browser/sound/tune.ts';

/** Semitones, less whole octaves, from a lower note to a higher: the minor second or ninth, and the tritone. */
const HARSH_INTERVALS = [1, 6];
/** Beats for which a note may rub against another voice on its way to the next. */
const PASSING_BEATS = 0.5;
const ROUNDING = 1e-6;

interface PitchedNote extends Note {
  readonly semitones: number;
}

/** The bars for which two notes sound a harsh interval together. */
function harshOverlap(a: PitchedNote, b: PitchedNote): number {
  if (!HARSH_INTERVALS.includes(Math.abs(a.semitones - b.semitones) % 12)) return 0;
  return Math.max(0, Math.min(a.start + a.length, b.start + b.length) - Math.max(a.start, b.start));
}

/** Describes each note that is harsh against another voice for longer than a passing note. */
export function clashesIn(tune: Tune): string[] {
  const beats = tune.beatsPerBar ?? 4;
  const voices = tune.voices
    .filter(({ instrument }) => instrument !== 'drums')
    .map((voice) => ({
      instrument: voice.instrument,
      notes: notesOf(voice, barCount(tune)).map((note) => ({
        ...note,
        semitones: Math.round(12 * Math.log2(frequencyOf(note.name) / 440)),
      })),
    }));
  return voices.flatMap((voice, index) =>
    voices.slice(index + 1).flatMap((other) =>
      voice.notes.flatMap((note) => {
        const against = other.notes.filter((each) => harshOverlap(note, each) > ROUNDING);
        const harshBeats = beats * against.reduce((sum, each) => sum + harshOverlap(note, each), 0);
        if (harshBeats <= PASSING_BEATS + ROUNDING) return [];
        const names = [...new Set(against.map(({ name }) => name))].join(' and ');
        const bar = Math.floor(note.start + ROUNDING) + 1;
        return `bar ${bar}: ${voice.instrument} ${note.name} against ${other.instrument} ${names}, ${harshBeats.toFixed(2)} beats`;
      }),
    ),
  );
}
