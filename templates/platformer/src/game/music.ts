import { accompany, type Tune, type Voice } from 'oraksil/browser';

/** 32 bars on a scale of five notes. A bar has three beats of three steps, as the semachi rhythm of Korean folk songs does. */
const MELODY = `
  A4 - B4 D5 - - D5 - E5  | F#5 - E5 F#5 - A5 F#5 - . | E5 - D5 B4 - D5 E5 - F#5 | E5 - - A4 - - . . .
  A4 - B4 D5 - - D5 - E5  | F#5 - A5 B5 - A5 F#5 - .  | E5 F#5 E5 D5 - B4 A4 - B4 | D5 - - - - - . . .
  B4 - D5 E5 - - E5 - D5  | B4 - A4 B4 - D5 B4 - .    | A4 - D5 F#5 - A5 F#5 - D5 | E5 - - - - F#5 E5 - .
  B4 - D5 E5 - - E5 - F#5 | A5 - B5 A5 - F#5 D5 - .   | E5 - F#5 E5 D5 B4 A4 - B4 | D5 - - - - - D5 E5 F#5
  B5 - - B5 - A5 B5 - D6  | A5 - - A5 - F#5 A5 - .    | F#5 - A5 B5 - A5 F#5 - D5 | E5 - - - - - E5 F#5 A5
  B5 - - D6 - B5 A5 - B5  | A5 - F#5 D5 - E5 F#5 - .  | B4 - D5 E5 - F#5 A5 - B5  | A5 - - - - - . . .
  A4 - B4 D5 - - D5 - E5  | F#5 - E5 F#5 - A5 B5 - .  | D6 - B5 A5 - B5 A5 - F#5  | E5 - - A5 - - . . .
  B5 - A5 F#5 - A5 B5 - . | A5 - F#5 E5 - D5 B4 - .   | E5 F#5 E5 D5 - B4 A4 - B4 | D5 - - A4 - - D5 - .`;

const CHORDS = { D: 'D2 A2 D4 F#4 A4', Bm: 'B1 F#2 D4 F#4 B4', G: 'G2 D3 D4 G4 B4', A: 'A1 E2 C#4 E4 A4' };
const HARMONY = 'D D G A D Bm A D  G Bm D A G D A D  G D Bm A G D G A  D Bm G A Bm D A D';

function arrange(tempo: number, instrument: Voice['instrument'], figure: string, drums: string): Tune {
  return {
    tempo,
    beatsPerBar: 3,
    fade: 0.5,
    voices: [
      { instrument, notes: MELODY },
      { instrument: 'pluck', volume: 0.4, notes: accompany(CHORDS, HARMONY, figure) },
      { instrument: 'bass', notes: accompany(CHORDS, HARMONY, '0 - . 1 - 1 0 - .') },
      { instrument: 'drums', volume: 0.55, notes: drums },
    ],
  };
}

/** The tune of each level. */
export const TUNES = {
  coast: arrange(126, 'flute', '. . . 2+3 . 4 . 2+3 .', 'k . . k . s k s .'),
  cave: arrange(104, 'bell', '2 . 3 4 . . 3 . .', 'k . . t . . . . h'),
  peak: arrange(138, 'lead', '2 3 4 3 4 3 2 3 4', 'k h h k h s k s h'),
};
