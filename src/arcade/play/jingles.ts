import type { Tune } from 'oraksil/browser';

function jingle(tempo: number, melody: string, bass: string): Tune {
  return {
    tempo,
    voices: [
      { instrument: 'lead', notes: melody },
      { instrument: 'bass', notes: bass },
    ],
  };
}

export const jingles = {
  count: jingle(300, 'G4 - . .', 'C3 .'),
  start: jingle(300, 'G4 C5 D5 G5 - D5 G5 -', 'C3 - G3 -'),
  mission: jingle(360, 'E5 G5 C6 - E6 - - .', 'C3 - G3 -'),
  won: jingle(220, 'C5 D5 E5 G5 - E5 G5 A5 | C6 - - - - - . .', 'C3 G3 F3 G3 | C3 - - .'),
  lost: jingle(170, 'E5 - D5 C5 - A4 G4 - | A4 - - - . . . .', 'A2 G2 F2 E2 | A2 - . .'),
  record: jingle(
    240,
    'G5 . G5 A5 C6 . A5 C6 | D6 - C6 D6 E6 - G6 - | G6 - - - - . . .',
    'C3 G3 F3 A3 | G3 D3 C3 E3 | C3 - - .',
  ),
};
