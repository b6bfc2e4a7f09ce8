import { colours, defineGame, rect } from 'oraksil';
import { defineText, defineView, drawDialogue } from 'oraksil/browser';
import { art } from 'oraksil/games/runner/art';
import { createDialogue, type DialogueScript, startDialogue, stepDialogue } from 'oraksil/parts';

type Line = 'demand' | 'thanks' | 'roar';

// The rules know only the names of the lines. The words are in the view.
const SCRIPT: DialogueScript<Line> = {
  box: rect(16, 260, 448, 84),
  rowHeight: 32,
  lines: { demand: { choices: { give: 'thanks', keep: 'roar' } }, thanks: {}, roar: {} },
};

export const game = defineGame({
  id: 'dialogue',
  size: { width: 480, height: 360 },
  channels: { move: 'stick', talk: 'button', point: 'pointer' },
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({ dialogue: createDialogue<Line>(), cakes: 3 }),
  step(state, { input, pressed }) {
    if (state.dialogue.line === null) startDialogue(state.dialogue, 'demand');
    const controls = { move: input.move.y, confirm: pressed('talk'), pointer: input.point };
    if (stepDialogue(state.dialogue, SCRIPT, controls)?.choice === 'give') state.cakes--;
  },
  status: ({ cakes }) => ({ score: 0, outcome: cakes > 0 ? 'playing' : 'lost' }),
});

export const view = defineView(game, {
  art,
  pixelSize: 2,
  background: colours.forest,
  text: defineText({
    en: {
      title: 'Toll',
      demand: 'One rice cake, and you may pass.',
      give: 'Give one',
      keep: 'No',
      thanks: 'Tasty. Now…',
      roar: 'GRRR!',
    },
    ko: {
      title: '통행료',
      demand: '떡 하나 주면 안 잡아먹지.',
      give: '준다',
      keep: '싫다',
      thanks: '맛있구나. 그럼…',
      roar: '어흥!',
    },
  }),
  draw(screen, { dialogue, cakes }) {
    screen.sprite('sitting', { x: 30, y: 60 }, { frame: screen.tick / 30 });
    for (let cake = 0; cake < cakes; cake++) screen.sprite('cake', { x: 420 - cake * 40, y: 20 });
    drawDialogue(screen, dialogue, SCRIPT, { layer: 'hud' });
  },
});
