import { accompany, type Tune, type Voice } from 'oraksil/browser';

/** 32 bars on a minor scale of five notes. A bar has four beats of three steps, as the gutgeori rhythm of Korean dances does. */
const MELODY = `
  A4 - - C5 - D5 E5 - - E5 - .  | D5 - E5 D5 - C5 A4 - - . . .  | G4 - A4 C5 - - D5 - C5 A4 - G4 | E4 - - - - G4 E4 - - . . .
  A4 - - C5 - D5 E5 - - G5 - .  | A5 - G5 E5 - D5 C5 - - . . D5 | E5 - D5 C5 - A4 G4 - - E4 - G4 | A4 - - - - - . . . . . .
  C5 . C5 D5 . D5 E5 - G5 E5 - . | D5 . D5 C5 . A4 G4 - A4 G4 - . | A4 . A4 C5 . D5 E5 - D5 C5 - A4 | E5 - - - - D5 E5 - - . . .
  C5 . C5 D5 . D5 E5 - G5 A5 - . | G5 - A5 G5 - E5 D5 - - . . C5 | D5 - E5 D5 - C5 A4 - - G4 - E4 | A4 - - - - - . . . C5 D5 E5
  A5 - - - - G5 A5 - - C6 - A5  | G5 - - - - E5 G5 - - . . .    | E5 - G5 A5 - G5 E5 - D5 C5 - D5 | E5 - - - - - . . . D5 E5 G5
  A5 - - C6 - - A5 - G5 E5 - .  | G5 - E5 D5 - C5 D5 - - . . .  | C5 - D5 E5 - G5 D5 - C5 A4 - G4 | E4 - - G4 - - E4 - - . . .
  A4 - - C5 - D5 E5 - - E5 - .  | D5 - E5 G5 - E5 D5 - - . . .  | C5 - D5 C5 - A4 G4 - A4 C5 - D5 | E5 - - - - G5 E5 - - . . .
  A5 - G5 E5 - - G5 - E5 D5 - . | E5 - D5 C5 - - D5 - C5 A4 - . | G4 - A4 C5 - A4 G4 - - E4 - G4 | A4 - - - - - A4 - - . . .`;

const CHORDS = {
  Am: 'A1 E2 A3 C4 E4',
  C: 'C2 G2 G3 C4 E4',
  G: 'G1 D2 G3 B3 D4',
  Em: 'E2 B2 G3 B3 E4',
  F: 'F2 C3 A3 C4 F4',
};
const HARMONY = 'Am Am C Em Am F Em Am  C G Am Em C G Em Am  F C Am Em F G C Em  Am G C Em Am F Em Am';

function arrange(tempo: number, instrument: Voice['instrument'], figure: string, drums: string): Tune {
  return {
    tempo,
    fade: 0.8,
    voices: [
      { instrument, notes: MELODY },
      { instrument: 'pluck', volume: 0.4, notes: accompany(CHORDS, HARMONY, figure) },
      { instrument: 'bass', notes: accompany(CHORDS, HARMONY, '0 - - . . 1 0 - - 1 - .') },
      { instrument: 'drums', volume: 0.5, notes: drums },
    ],
  };
}

export const TUNES = {
  outdoors: arrange(88, 'flute', '2 . 3 4 . . 2 . 3 4 . 3', 'k . h t h h k . h t . .'),
  indoors: arrange(108, 'bell', '. 2 3 . 4 . . 2 3 . 4 3', 'k . s k h h t . s k h .'),
};
