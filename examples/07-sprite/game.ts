import { colours, defineGame, keepInside, outline, pixels, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';

const SCREEN = rect(0, 0, 320, 240);

// One letter is one pixel. Click the picture to paint it.
const frog = pixels(`
  .gg..gg.
  gwkggwkg
  gggggggg
  gRRRRRRg
  .GeeeeG.
  GG.GG.GG`);

export const game = defineGame({
  id: 'sprite',
  size: SCREEN,
  channels: { move: 'stick' },
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({ frog: rect(130, 96, 60, 48) }),
  step(state, { input }) {
    state.frog.x += input.move.x * 3;
    state.frog.y += input.move.y * 3;
    keepInside(state.frog, SCREEN);
  },
  status: () => ({ score: 0, outcome: 'playing' }),
});

export const view = defineView(game, {
  art: { frog: outline(frog) },
  pixelSize: 6,
  background: colours.navy,
  draw: (screen, state) => screen.sprite('frog', state.frog),
});
