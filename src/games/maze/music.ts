import { accompany, type Tune } from 'oraksil/browser';

/** The Korean jajinmori rhythm, twelve steps to a bar, in G pentatonic: a call, its answer, a slow part and a dance. */
const MELODY = `
  D5 - D5 G5 - G5 A5 G5 E5 D5 - . | E5 - E5 G5 - E5 D5 - B4 D5 - . | B4 - D5 E5 - G5 E5 D5 B4 A4 - B4 | A4 - - D5 - - A4 - - . . .
  D5 - D5 G5 - G5 A5 G5 A5 B5 - . | A5 - G5 E5 - G5 A5 - G5 E5 - D5 | E5 - G5 D5 - B4 A4 - B4 D5 - B4 | G4 - - - - - . . . G4 A4 B4
  D5 . D5 G5 . G5 B5 A5 G5 A5 - . | G5 . G5 E5 . E5 G5 E5 D5 E5 - . | B4 D5 E5 G5 - E5 B5 - A5 G5 - E5 | A5 - - - - B5 A5 - - . . .
  B5 - B5 D6 - B5 A5 - G5 A5 - B5 | G5 - E5 G5 - A5 G5 - E5 D5 - E5 | D5 - B4 A4 - B4 D5 - E5 A5 - - | G5 - - - - - . . . . . .
  E5 - - - - - G5 - - B5 - - | A5 - - G5 - - E5 - - - - - | D5 - - - - - G5 - - B5 - - | A5 - - - - - - - - . . .
  B5 - - - - - D6 - - B5 - - | G5 - - A5 - - G5 - - E5 - - | A5 - - E5 - - A5 - - B5 - - | A5 - - - - - D5 E5 G5 A5 B5 D6
  D6 - B5 D6 - B5 A5 B5 A5 G5 - . | E6 - D6 E6 - D6 B5 - A5 G5 - . | E5 G5 A5 B5 - B5 B5 A5 G5 B5 - . | A5 - A5 A5 B5 A5 E5 - D5 . . .
  D6 - B5 D6 - B5 A5 B5 A5 G5 - A5 | G5 - E5 G5 - A5 E6 - D6 B5 - A5 | D5 - E5 A5 - B5 A5 - E5 D5 - A5 | G5 - - D5 - - G4 - - . . .`;

/** Four notes for the bass, then three for the pad. */
const CHORDS = {
  G: 'G2 D3 D3 B2 G3 B3 D4',
  C: 'C3 G2 E3 C3 G3 C4 E4',
  Em: 'E2 B2 G2 B2 G3 B3 E4',
  Dsus2: 'D3 A2 E3 D3 A3 D4 E4',
  Am: 'A2 E3 G2 A2 A3 C4 E4',
};

const HARMONY = `
  G C Em Dsus2  G C Dsus2 G
  G C Em Dsus2  G C Dsus2 G
  Em C G Dsus2  Em C Am Dsus2
  G C Em Dsus2  G C Dsus2 G`;

const JANGGU = 'k+h . h t . h k . s t . h | k+h . . t . h k h s t s . |';
const DRUMS = `${JANGGU.repeat(3)} k+h . h t . h k . s t . h | k . s k . s t t s k+c . .`;

/** A flute doubles the plucked tune, to hold its long notes. */
export const marketDance: Tune = {
  tempo: 126,
  volume: 0.95,
  voices: [
    { instrument: 'pluck', notes: MELODY },
    { instrument: 'flute', volume: 0.4, notes: MELODY },
    { instrument: 'pad', volume: 0.7, notes: accompany(CHORDS, HARMONY, '4+5+6') },
    { instrument: 'bass', volume: 0.85, notes: accompany(CHORDS, HARMONY, '0 - . 1 . 1 0 - . 2 . 3') },
    { instrument: 'drums', volume: 0.7, notes: DRUMS },
  ],
};

export function music({ ticksLeft }: { ticksLeft: number }): Tune | undefined {
  return ticksLeft > 0 ? marketDance : undefined;
}
