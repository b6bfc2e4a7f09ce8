import type { Tune } from 'oraksil/browser';

/** Bars of twelve, in the lilt of the jajinmori rhythm, on a G pentatonic: a call, its answer, a stroll and a dance. */
const MELODY = `
  D5 - D5 G5 - G5 A5 G5 E5 D5 - . | E5 - E5 G5 - E5 D5 - B4 D5 - . | B4 - D5 E5 - G5 E5 D5 B4 A4 - B4 | A4 - - D5 - - A4 - - . . .
  D5 - D5 G5 - G5 A5 G5 A5 B5 - . | A5 - G5 E5 - G5 A5 - G5 E5 - D5 | E5 - G5 D5 - B4 A4 - B4 D5 - B4 | G4 - - - - - . . . G4 A4 B4
  D5 . D5 G5 . G5 B5 A5 G5 A5 - . | G5 . G5 E5 . E5 G5 E5 D5 E5 - . | B4 D5 E5 G5 - E5 B5 - A5 G5 - E5 | A5 - - - - B5 A5 - - . . .
  B5 - B5 D6 - B5 A5 - G5 A5 - B5 | G5 - E5 G5 - A5 G5 - E5 D5 - E5 | D5 - B4 A4 - B4 D5 - E5 A5 - - | G5 - - - - - . . . . . .
  E5 - - - - - G5 - - B5 - - | A5 - - G5 - - E5 - - - - - | D5 - - - - - G5 - - B5 - - | A5 - - - - - - - - . . .
  B5 - - - - - D6 - - B5 - - | G5 - - A5 - - G5 - - E5 - - | A5 - - E5 - - A5 - - B5 - - | A5 - - - - - D5 E5 G5 A5 B5 D6
  D6 - B5 D6 - B5 A5 B5 A5 G5 - . | E6 - D6 E6 - D6 B5 - A5 G5 - . | E5 G5 A5 B5 - B5 B5 A5 G5 B5 - . | A5 - A5 A5 B5 A5 E5 - D5 . . .
  D6 - B5 D6 - B5 A5 B5 A5 G5 - A5 | G5 - E5 G5 - A5 E6 - D6 B5 - A5 | D5 - E5 A5 - B5 A5 - E5 D5 - A5 | G5 - - D5 - - G4 - - . . .`;

const G = 'G2 - . D3 . D3 G2 - . D3 . B2 |';
const C = 'C3 - . G2 . G2 C3 - . E3 . C3 |';
const E = 'E2 - . B2 . B2 E2 - . G2 . B2 |';
const D = 'D3 - . A2 . A2 D3 - . E3 . D3 |';
const A = 'A2 - . E3 . E3 A2 - . G2 . A2 |';
const VERSE = [G, C, E, D, G, C, D, G].join(' ');
const BASS = [VERSE, VERSE, E, C, G, D, E, C, A, D, VERSE].join(' ');

const VERSE_CHORDS = 'G3+B3+D4 | G3+C4+E4 | G3+B3+E4 | A3+D4+E4 | G3+B3+D4 | G3+C4+E4 | A3+D4+E4 | G3+B3+D4 |';
const STROLL_CHORDS = 'G3+B3+E4 | G3+C4+E4 | G3+B3+D4 | A3+D4+E4 | G3+B3+E4 | G3+C4+E4 | A3+C4+E4 | A3+D4+E4 |';

const JANGGU = 'k+h . h t . h k . s t . h | k+h . . t . h k h s t s . |';
const DRUMS = `${JANGGU.repeat(3)} k+h . h t . h k . s t . h | k . s k . s t t s k+c . .`;

/** A flute doubles the plucked tune, to hold its long notes. */
export const marketDance: Tune = {
  tempo: 126,
  voices: [
    { instrument: 'pluck', notes: MELODY },
    { instrument: 'flute', volume: 0.4, notes: MELODY },
    { instrument: 'pad', volume: 0.7, notes: VERSE_CHORDS + VERSE_CHORDS + STROLL_CHORDS + VERSE_CHORDS },
    { instrument: 'bass', volume: 0.85, notes: BASS },
    { instrument: 'drums', volume: 0.7, notes: DRUMS },
  ],
};
