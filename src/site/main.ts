import { openArcade } from 'oraksil/arcade';
import { text as jumper } from '../games/jumper/text.ts';
import { text as maze } from '../games/maze/text.ts';
import { text as racer } from '../games/racer/text.ts';
import { text as runner } from '../games/runner/text.ts';
import { text as shooter } from '../games/shooter/text.ts';

const games = [
  { id: 'racer', text: racer, load: () => import('../games/racer/view.ts').then(({ view }) => view) },
  { id: 'jumper', text: jumper, load: () => import('../games/jumper/view.ts').then(({ view }) => view) },
  { id: 'maze', text: maze, load: () => import('../games/maze/view.ts').then(({ view }) => view) },
  { id: 'runner', text: runner, load: () => import('../games/runner/view.ts').then(({ view }) => view) },
  { id: 'shooter', text: shooter, load: () => import('../games/shooter/view.ts').then(({ view }) => view) },
];

const arcade = openArcade(games, document.body, {
  name: 'oraksil',
  sign: { en: 'Oraksil', ko: '오락실' },
  workshop: () => import('oraksil/workshop'),
  playground: () => import('../playground/playground.tsx'),
  serviceWorker: import.meta.env.PROD ? './sw.js' : undefined,
});

// Under `npm run dev`, saving a game's file plays the inputs so far on the new code.
import.meta.hot?.accept(
  [
    '../games/racer/view.ts',
    '../games/jumper/view.ts',
    '../games/maze/view.ts',
    '../games/runner/view.ts',
    '../games/shooter/view.ts',
  ],
  (modules) => {
    for (const edited of modules) if (edited) arcade.replace(edited.view);
  },
);
