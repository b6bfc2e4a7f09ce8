import { accompany, type Tune } from 'oraksil/browser';

/** A chord's root, fifth and octave for the bass, and three notes above for the harp. */
const CHORDS = {
  Dm: 'D2 A2 D3 D4 F4 A4',
  F: 'F2 C3 F3 C4 F4 A4',
  C: 'C2 G2 C3 C4 E4 G4',
  Bb: 'Bb1 F2 Bb2 Bb3 D4 F4',
  Gm: 'G2 D3 G3 Bb3 D4 G4',
  Am: 'A1 E2 A2 C4 E4 A4',
  Em: 'E2 B2 E3 B3 E4 G4',
  G: 'G2 D3 G3 B3 D4 G4',
  D: 'D2 A2 D3 A3 D4 F#4',
  Bm: 'B1 F#2 B2 B3 D4 F#4',
};

/** Seven bars of a beat, and a fill. */
const groove = (beat: string, fill: string): string =>
  [beat.replace('k', 'k+c'), ...Array(6).fill(beat), fill].join(' | ');

const ISLANDS_HARMONY = `
  Dm Dm F C  Dm Bb C Dm   Dm Dm F C  Bb Gm Am Dm
  Bb C F Dm  Bb C Am Am   Dm F C Gm  Bb C Dm Dm`;

/** Over the islands: a rowing song on the five notes D F G A C. */
export const islands: Tune = {
  tempo: 144,
  volume: 0.94,
  voices: [
    {
      instrument: 'lead',
      notes: `
        D5 - - A4 D5 - F5 G5 | A5 - - - G5 A5 G5 F5 | A5 - C6 - A5 - G5 F5 | G5 - - - - - . .
        D5 - - A4 D5 - F5 G5 | F5 - - D5 F5 - G5 A5 | G5 - F5 - C5 - D5 C5 | D5 - - - - - . .
        D5 - - A4 D5 - F5 G5 | A5 - - - C6 - D6 - | C6 - A5 - F5 - A5 C6 | G5 - - - - - F5 G5
        F5 - D5 - F5 - A5 - | G5 - - F5 D5 - G5 - | A5 - G5 - C5 - A4 C5 | D5 - - - - - . .
        D6 - - - C6 - D6 - | C6 - - G5 - - A5 C6 | A5 - - F5 - - G5 A5 | D5 - - - . D5 F5 G5
        F5 - - - D6 - - - | C6 - D6 C6 G5 - - - | A5 - - C6 A5 - G5 - | A5 - - - . A4 C5 A4
        D5 F5 G5 A5 D6 - C6 D6 | C6 - A5 - F5 G5 A5 - | G5 - - C6 G5 - F5 - | G5 - D5 - - - F5 G5
        F5 - G5 A5 D6 - - - | C6 - A5 G5 C6 - G5 F5 | D5 - - F5 D5 - C5 - | D5 - - - - - . .`,
    },
    { instrument: 'pluck', volume: 0.45, notes: accompany(CHORDS, ISLANDS_HARMONY, '3 5 4 5 3 5 4 5') },
    { instrument: 'bass', notes: accompany(CHORDS, ISLANDS_HARMONY, '0 . 0 2 . 0 1 2') },
    { instrument: 'drums', volume: 0.8, notes: groove('k h s h k k s h', 'k h s h s s t t') },
  ],
};

const STRAIT_HARMONY = `
  Am Am G Am  F G Em Am   Am C G Dm  F G Am Am
  F F C C  Dm Dm Em Em    Am C G Dm  F Em Am Am`;
const STRAIT_MELODY = `
  A4 - - E5 - - E5 - D5 E5 - G5 | E5 - - - - - D5 - C5 A4 - - | D5 - - D5 - E5 G5 - - E5 - D5 | E5 - - - - - - - - . . .
  A5 - - A5 - G5 A5 - C6 A5 - - | G5 - - D5 - E5 G5 - - - - - | E5 - G5 E5 - D5 E5 - - G4 - - | A4 - - - - - - - - . . .
  A4 - C5 E5 - - A5 - - G5 - A5 | G5 - - E5 - - C5 - D5 E5 - - | D5 - - G5 - - D5 - E5 D5 - C5 | D5 - - - - - A4 - C5 D5 - E5
  C5 - - A5 - - C6 - - A5 - - | G5 - A5 G5 - E5 D5 - - G5 - - | A5 - - - - - E5 - G5 E5 - D5 | A4 - - - - - - - - . . .
  C6 - - - - - A5 - - C6 - D6 | C6 - - A5 - - - - - . . . | G5 - - - - - E5 - - G5 - A5 | G5 - - E5 - - - - - . . .
  D5 - E5 A5 - - D6 - - C6 - A5 | D6 - - - - - A5 - - C6 - D6 | E6 - - D6 - - G5 - - A5 - G5 | E5 - - - - - . . . E5 - G5
  A5 - - E5 - A5 C6 - - A5 - C6 | G5 - - E5 - G5 C6 - - - - - | D6 - C6 D6 - - G5 - A5 G5 - E5 | D5 - - - - - D5 - E5 A5 - -
  C6 - - A5 - G5 A5 - - C5 - D5 | E5 - - G5 - - E5 - D5 E5 - G4 | A4 - - - - - C5 - A4 G4 - - | A4 - - - - - - - - . . .`;

/** In the storm: four beats of three, as a Korean drummer plays them. */
export const strait: Tune = {
  tempo: 126,
  volume: 0.73,
  voices: [
    { instrument: 'flute', notes: STRAIT_MELODY },
    { instrument: 'pluck', volume: 0.45, notes: accompany(CHORDS, STRAIT_HARMONY, '3 . 5 4 . 5 3 4 5 4 . 5') },
    { instrument: 'bass', notes: accompany(CHORDS, STRAIT_HARMONY, '0 - 0 2 - 0 0 - 1 2 - 1') },
    { instrument: 'drums', volume: 0.8, notes: groove('k . h k . s k . h s h .', 'k . t t . s t t s t s s') },
  ],
};

/** At night the storm's tune comes back on bells, over a slower pulse. */
export const bay: Tune = {
  tempo: 112,
  voices: [
    { instrument: 'bell', notes: STRAIT_MELODY },
    { instrument: 'pad', volume: 0.5, notes: accompany(CHORDS, STRAIT_HARMONY, '3+4+5') },
    { instrument: 'bass', notes: accompany(CHORDS, STRAIT_HARMONY, '0 - - . . 0 1 - - 2 - 1') },
    { instrument: 'drums', volume: 0.7, notes: groove('k h h s h k h h k s h h', 'k h h s h k t t t s s s') },
  ],
};

const BATTLE_HARMONY = `
  Em Em C D  Em Em C Bm   Em Em C D  Am Bm Em Em
  C D G Em  C D Bm Bm     Em D C G  Am Bm Em Em`;

/** For bosses: quick and hard, on E G A B D. */
export const battle: Tune = {
  tempo: 168,
  volume: 0.92,
  voices: [
    {
      instrument: 'square',
      volume: 0.85,
      notes: `
        E5 . E5 G5 . E5 B5 - | A5 G5 A5 B5 E5 - - . | E5 . E5 G5 . A5 G5 E5 | D5 - A5 - D5 E5 D5 B4
        E5 . E5 G5 . E5 B5 - | D6 B5 A5 B5 E6 - - . | E6 - D6 B5 G5 - A5 G5 | B5 - - - B4 D5 B4 D5
        E5 . E5 G5 . E5 B5 - | A5 G5 A5 B5 E5 - - . | G5 . G5 A5 . B5 G5 E5 | A5 - - D6 A5 - G5 A5
        A5 - E5 - A5 B5 A5 G5 | B5 - D5 - B5 - A5 G5 | E5 - - - G5 E5 D5 B4 | E5 - - - . . . .
        G5 - - - E6 - - - | D6 - - B5 A5 - D6 - | B5 - - - G5 - A5 B5 | E5 - - - - - G5 A5
        G5 - - - E6 - - - | D6 - E6 D6 A5 - - - | B5 A5 B5 D6 B5 A5 B5 D6 | B5 - - - B5 . B5 .
        E6 - B5 - G5 A5 B5 - | D6 - A5 - D5 E5 A5 - | G5 - E5 - G5 A5 G5 E5 | D5 - G5 - B5 - D6 -
        E6 - D6 B5 A5 - G5 A5 | B5 - A5 G5 D5 - B4 D5 | E5 - - G5 E5 - D5 - | E5 - - - . B4 D5 B4`,
    },
    { instrument: 'pluck', volume: 0.4, notes: accompany(CHORDS, BATTLE_HARMONY, '5 4 3 5 4 3 5 4') },
    { instrument: 'bass', notes: accompany(CHORDS, BATTLE_HARMONY, '0 2 0 2 0 2 1 2') },
    { instrument: 'drums', volume: 0.85, notes: groove('k h s k h k s h', 'k s s k t t s s') },
  ],
};
