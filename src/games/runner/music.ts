import type { Tune, Voice } from 'oraksil/browser';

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

/** The root under each bar. */
const ROOTS = 'D Bb C D F Bb C D  D F C D Bb C A A  Bb C F G Bb C D A  D Bb C F Bb G C D'.split(/ +/);
const FIFTHS: Readonly<Record<string, string>> = { D: 'A', Bb: 'F', C: 'G', F: 'C', G: 'D', A: 'E' };

/** Plays a figure over every bar, in which `r` is the root and `f` its fifth. */
const over = (figure: string): string =>
  ROOTS.map((root) => figure.replaceAll('r', root).replaceAll('f', FIFTHS[root] ?? root)).join('|');

/** A gallop, with an hourglass drum's roll at the end of every fourth bar. */
const GALLOP = `${'k . h k s . h h k . h k s . t h |'.repeat(3)} k . h k s . h h t t . t s t s c`;

function arranged(tempo: number, melody: Voice['instrument'], colour: Omit<Voice, 'volume'>): Tune {
  return {
    tempo,
    voices: [
      { instrument: melody, notes: MELODY },
      { ...colour, volume: 0.4 },
      { instrument: 'bass', notes: over('r2 . r2 r2 f2 . r2 f2') },
      { instrument: 'drums', volume: 0.65, notes: GALLOP },
    ],
  };
}

/** The same tune for each season, a little faster each time. */
export const seasonTunes: readonly Tune[] = [
  arranged(132, 'flute', { instrument: 'pluck', notes: over('r3 f3 r4 f4 r4 f3 r4 f4') }),
  arranged(138, 'lead', { instrument: 'pluck', notes: over('. r4+f4 . r4+f4 . r4+f4 r4+f4 .') }),
  arranged(144, 'pluck', { instrument: 'flute', notes: over('f4 - - r4') }),
  arranged(150, 'bell', { instrument: 'pad', notes: over('r3+f3+r4') }),
];
