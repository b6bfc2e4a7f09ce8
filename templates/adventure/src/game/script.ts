// Who says what, and what comes of it. The words themselves are in text.ts.
import { rect } from 'oraksil';
import type { DialogueLine, DialogueScript } from 'oraksil/parts';

const LINES = {
  welcome: { speaker: 'jangseung', next: 'advice' },
  advice: { speaker: 'jangseung', choices: { askFight: 'fightAdvice', askSave: 'saveAdvice', bye: null } },
  fightAdvice: { speaker: 'jangseung' },
  saveAdvice: { speaker: 'jangseung' },

  toadHello: { speaker: 'toad', next: 'riddle' },
  riddle: { speaker: 'toad', choices: { firstGuess: 'toadWrong', age: 'toadRight', lastGuess: 'toadWrong' } },
  toadWrong: { speaker: 'toad' },
  toadRight: { speaker: 'toad', next: 'toadHint' },
  toadHint: { speaker: 'toad' },

  hungry: { speaker: 'dokkaebi' },
  smellsJelly: { speaker: 'dokkaebi', choices: { share: 'delicious', wrestle: 'wrestled' } },
  wrestled: { speaker: 'dokkaebi' },
  delicious: { speaker: 'dokkaebi', next: 'farewell' },
  farewell: { speaker: 'dokkaebi' },
  woof: { speaker: 'dog', ticks: 15 },

  ironKeyDoor: {},
  brassKeyDoor: {},
  sealedDoor: {},
} as const satisfies Record<string, DialogueLine>;

export type Line = keyof typeof LINES;

export const SCRIPT: DialogueScript<Line> = { box: rect(-2, 318, 772, 116), rowHeight: 30, lines: LINES };
