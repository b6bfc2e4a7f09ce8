import { accompany, type Tune, type Voice } from 'oraksil/browser';

/** Four sections of eight bars in D minor pentatonic: the chase, its echo higher up, a long view from the pass, and the chase again. */
const MELODY = `
  D5 . D5 F5 G5 - A5 G5 | F5 G5 F5 D5 C5 - D5 .  | D5 . D5 F5 G5 - A5 C6 | A5 - - G5 A5 - . .
  C6 . C6 A5 G5 - A5 G5 | F5 G5 A5 F5 D5 - C5 .  | A4 C5 D5 F5 G5 F5 D5 C5 | D5 - - A4 D5 - . .
  A5 - D6 - C6 A5 G5 A5 | C6 - A5 G5 F5 - G5 .   | G5 - C6 - A5 G5 F5 G5 | A5 - G5 F5 D5 - . .
  A5 - D6 - F6 D6 C6 D6 | C6 D6 C6 A5 G5 - F5 G5 | A5 . A5 G5 A5 C6 A5 G5 | A5 - - - . G5 F5 G5
  F5 - - D5             | G5 - - F5              | A5 - C6 A5            | G5 - F5 D5
  F5 - - G5             | C6 - A5 G5             | A5 - - -              | . A4 C5 D5 F5 G5 A5 C6
  D6 . D6 C6 A5 - C6 A5 | G5 A5 G5 F5 D5 - F5 .  | G5 . G5 A5 C6 - D6 C6 | A5 - - G5 A5 - C6 -
  D6 F6 D6 C6 A5 C6 A5 G5 | F5 G5 A5 F5 D5 - C5 . | A4 C5 D5 F5 G5 F5 D5 C5 | D5 - A4 - D5 . . .`;

/** Open fifths: the root and the fifth, in three octaves from the bass up. */
const CHORDS = {
  D: 'D2 A2 D3 A3 D4 A4',
  Bb: 'Bb2 F2 Bb3 F3 Bb4 F4',
  C: 'C2 G2 C3 G3 C4 G4',
  F: 'F2 C2 F3 C3 F4 C4',
  G: 'G2 D2 G3 D3 G4 D4',
  A: 'A2 E2 A3 E3 A4 E4',
};

const HARMONY = `
  D Bb C D  F Bb C D   D F C D  Bb C A A
  Bb C F G  Bb C D A   D Bb C F  Bb G C D`;

/** A gallop, with an hourglass drum's roll at the end of every fourth bar. */
const GALLOP = `${'k . h k s . h h k . h k s . t h |'.repeat(3)} k . h k s . h h t t . t s t s c`;

function arranged(
  tempo: number,
  volume: number,
  melody: Voice['instrument'],
  accompaniment: Omit<Voice, 'volume'>,
): Tune {
  return {
    tempo,
    volume,
    voices: [
      { instrument: melody, notes: MELODY },
      { ...accompaniment, volume: 0.4 },
      { instrument: 'bass', notes: accompany(CHORDS, HARMONY, '0 . 0 0 1 . 0 1') },
      { instrument: 'drums', volume: 0.65, notes: GALLOP },
    ],
  };
}

/** The same tune for each season, a little faster each time. */
export const seasonTunes: readonly Tune[] = [
  arranged(132, 0.72, 'flute', { instrument: 'pluck', notes: accompany(CHORDS, HARMONY, '2 3 4 5 4 3 4 5') }),
  arranged(138, 0.9, 'lead', { instrument: 'pluck', notes: accompany(CHORDS, HARMONY, '. 4+5 . 4+5 . 4+5 4+5 .') }),
  arranged(144, 0.97, 'pluck', { instrument: 'flute', notes: accompany(CHORDS, HARMONY, '5 - - 4') }),
  arranged(150, 0.96, 'bell', { instrument: 'pad', notes: accompany(CHORDS, HARMONY, '2+3+4') }),
];
