import { accompany, type Tune } from 'oraksil/browser';

/** A highway trot in D minor pentatonic: a verse, its answer, a slow bridge and a chorus, eight bars each. */
const MELODY = `
  A4 - D5 - F5 - D5 F5 | G5 - A5 - - - G5 F5 | D5 - F5 - G5 F5 D5 C5 | D5 - - - - - . .
  A4 - C5 - D5 - C5 D5 | F5 - G5 - - - F5 G5 | A5 - G5 F5 G5 - C5 - | A4 - - - - - . .
  A4 - D5 - F5 - D5 F5 | G5 - A5 - - - C6 A5 | G5 - F5 - G5 A5 F5 D5 | F5 - - - - - . .
  G5 - G5 A5 G5 - F5 D5 | C5 - D5 F5 G5 - A5 - | G5 F5 D5 - C5 - A4 C5 | D5 - - - - - . .
  F5 - - - - - D5 F5 | G5 - - - - - F5 G5 | A5 - - - C6 - A5 G5 | F5 - D5 - - - . .
  D5 - - - F5 - G5 - | G5 - - - A5 - C6 - | A5 - - - - - - - | . A4 C5 D5 F5 G5 A5 C6
  D6 - - C6 - - A5 - | C6 - - A5 - - G5 - | A5 - G5 F5 G5 - A5 C6 | A5 - - - - - A5 C6
  D6 - - C6 - - D6 - | F6 - D6 - C6 - A5 - | G5 - A5 G5 F5 - C5 - | D5 - - - - - . .`;

const HARMONY = `
  Dm Dm Bb Dm  F C F Am  Dm Dm Gm Bb  Gm C Am Dm
  Bb C F Dm  Bb C Am Am  Bb C F Am  Bb Dm C Dm`;

/** Each chord's root, fifth and octave for the bass, then its three notes for the keyboard. */
const CHORDS = {
  Dm: 'D2 A2 D3 F4 A4 D4',
  Bb: 'Bb1 F2 Bb2 F4 Bb4 D4',
  F: 'F2 C3 F3 F4 A4 C4',
  C: 'C2 G2 C3 E4 G4 C4',
  Am: 'A1 E2 A2 E4 A4 C4',
  Gm: 'G2 D3 G3 G4 Bb4 D4',
};

const BEAT = 'k . h . k+s . h . k . h h k+s . h . |';
const DRUMS = `k+c . h . k+s . h . k . h h k+s . h . | ${BEAT.repeat(6)} k . h . k+s . h s . s s . t t s s`;

export const highwayTrot: Tune = {
  tempo: 152,
  voices: [
    { instrument: 'lead', notes: MELODY },
    { instrument: 'square', volume: 0.3, notes: accompany(CHORDS, HARMONY, '. 3+4+5 . 3+4+5 . 3+4+5 . 3+4+5') },
    { instrument: 'bass', notes: accompany(CHORDS, HARMONY, '0 . 2 0 1 . 2 1') },
    { instrument: 'drums', volume: 0.8, notes: DRUMS },
  ],
};

export function music({ lives }: { lives: number }): Tune | undefined {
  return lives > 0 ? highwayTrot : undefined;
}
