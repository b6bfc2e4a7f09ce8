import { accompany, type Tune } from 'oraksil/browser';
import { SECTION_HEIGHT, SPACE_FROM } from './sizes.ts';

/** Four parts of eight bars, on a pentatonic scale, in 12/8 time. */
const MELODY = `
  G4 - C5 C5 - D5 E5 - G5 E5 - .  | D5 - E5 D5 - C5 A4 - - - - .   | A4 - C5 D5 - E5 D5 - C5 A4 - C5 | G4 - - D5 - - G4 - - . . .
  G4 - C5 C5 - D5 E5 - G5 A5 - .  | G5 - A5 G5 - E5 C5 - - - - D5  | E5 - G5 E5 D5 C5 D5 - A4 G4 - A4 | C5 - - - - - . . . C5 D5 E5
  A5 - . A5 - G5 A5 - C6 A5 - G5  | E5 - . E5 - D5 E5 - G5 E5 - D5 | C5 - D5 E5 - A5 G5 - E5 D5 - C5 | D5 - - - - E5 D5 - - . . .
  A5 - . A5 - G5 A5 - C6 D6 - C6  | A5 - G5 E5 - G5 A5 - - - - .   | C6 - A5 G5 - E5 D5 - E5 G5 - A5 | G5 - - - - - - - - . . .
  E5 - - A5                       | G5 - E5 D5                     | C5 - - D5                       | E5 - - .
  A4 - C5 D5                      | E5 - G5 A5                     | C6 - A5 G5                      | D5 - - - - - G4 - A4 C5 - D5
  G5 - C6 C6 - D6 E6 - D6 C6 - .  | D6 - C6 A5 - G5 E5 - - - - .   | A5 - C6 A5 - G5 E5 - G5 A5 - C6 | D6 - - G5 - - D6 - - . . .
  E6 - D6 C6 - A5 G5 - A5 C6 - .  | A5 - G5 E5 - D5 C5 - - - - D5  | E5 - G5 E5 D5 C5 D5 - A4 G4 - A4 | C5 - - G4 - - C5 - - . . .`;

const CHORDS = {
  C: 'C2 G2 E4 G4 C5',
  Am: 'A1 E2 E4 A4 C5',
  F: 'F2 C3 F4 A4 C5',
  G: 'G2 D3 D4 G4 B4',
  Gsus4: 'G2 D3 D4 G4 C5',
  Em: 'E2 B2 E4 G4 B4',
};

const HARMONY = `
  C Am F G C Am G C
  F C Am G F Am F G
  Am Em F C F Am F Gsus4
  C Am F G C Am G C`;

const DRUM_BAR = 'k . h s . h k . k s . h |';

export const climbing: Tune = {
  tempo: 126,
  volume: 0.78,
  voices: [
    { instrument: 'flute', notes: MELODY },
    { instrument: 'pluck', volume: 0.45, notes: accompany(CHORDS, HARMONY, '. . 2 3+4 . . . . 2 3+4 . 3') },
    { instrument: 'bass', notes: accompany(CHORDS, HARMONY, '0 - . 1 - . 0 - 0 1 - .') },
    { instrument: 'drums', volume: 0.6, notes: `${DRUM_BAR.repeat(7)} k . h s . h t t t s . c` },
  ],
};

/** The same tune on bells, for space. */
export const starlit: Tune = {
  tempo: 138,
  volume: 0.93,
  voices: [
    { instrument: 'bell', notes: MELODY },
    { instrument: 'pad', volume: 0.4, notes: accompany(CHORDS, HARMONY, '2+3+4') },
    { instrument: 'pluck', volume: 0.3, notes: accompany(CHORDS, HARMONY, '2 3 4 3 4 3 2 3 4 3 4 3') },
    { instrument: 'bass', notes: accompany(CHORDS, HARMONY, '0 - 0 0 - 0 1 - 1 0 - 1') },
    { instrument: 'drums', volume: 0.6, notes: `${'k h h s h h k h k s h h |'.repeat(3)} k h h s h k t h t s s c` },
  ],
};

export function music({ height }: { height: number }): Tune {
  return height < SPACE_FROM * SECTION_HEIGHT ? climbing : starlit;
}
