// The test writes this module with `oraksil import`.
import { sprites } from 'imported-sheet';
import { colours, defineGame, pixels, rect } from 'oraksil';
import { openArcade } from 'oraksil/arcade';
import { defineView } from 'oraksil/browser';
import { addBullet, createSwarm } from 'oraksil/parts';
import { breakout } from '../breakout.ts';
import { catcher, view } from '../catcher.ts';
import { climber } from '../climber.ts';
import { pong } from '../pong.ts';

const boxes = (game, pick) =>
  defineView(game, { art: {}, draw: (screen, state) => pick(state).map((box) => screen.rect(box, colours.white)) });

const swarm = createSwarm({ capacity: 2 });
addBullet(swarm, { x: 10, y: 35 }, { x: 1, y: 0 });
addBullet(swarm, { x: 105, y: 20 }, { x: 0, y: 1 });

/** One of each kind of draw command, at ten screen pixels to an art pixel. */
const sampler = defineView(
  defineGame({ ...catcher, id: 'sampler', size: { width: 120, height: 80 }, step: () => {} }),
  {
    art: { flag: sprites.flag, arrow: pixels('rg'), tile: pixels('wb') },
    pixelSize: 10,
    music: () => BEEP,
    draw(screen) {
      screen.sprite('flag', { x: 0, y: 0 });
      screen.sprite('arrow', { x: 50, y: 0 }, { flipX: true });
      screen.sprite('arrow', { x: 50, y: 10 }, { silhouette: colours.yellow });
      screen.sprite('arrow', { x: 80, y: 10 }, { angle: 90 });
      screen.swarm('arrow', swarm, { facing: true, frame: [-0.5, 2.5] });
      screen.sprite('tile', { x: 1010, y: 40 }, { repeat: 'x' });
      screen.rect(rect(0, 50, 20, 10), colours.orange);
      screen.text('뷁', { x: 60, y: 50 }, { outline: null, colour: colours.cyan });
    },
  },
);
const BEEP = { file: './beep.wav' };

const faulty = defineGame({
  ...catcher,
  id: 'faulty',
  step(state, tick) {
    if (tick.now > 5 && tick.input.left) throw new RangeError('the basket fell off');
    if (tick.input.right) state.basket.x = Number.NaN;
  },
});

const OFF_KEY = { tempo: 100, voices: [{ instrument: 'lead', notes: 'C4 E' }] };
const roll = (state, { now }) => Object.assign(state.basket, { x: now < 7 ? 0 : Math.random() });

const games = [
  { ...view, game: defineGame({ ...catcher, id: 'tuneless' }), music: () => OFF_KEY },
  { ...view, game: defineGame({ ...catcher, id: 'dicey', step: roll }) },
  view,
  sampler,
  boxes(climber, ({ floor }) => [rect(90, 180 - 30 * floor, 20, 20)]),
  boxes(pong, ({ paddles, ball }) => [...paddles, ball]),
  boxes(breakout, ({ bat, ball, bricks }) => [bat, ball, ...bricks]),
  { ...view, game: faulty, bot: undefined },
  { ...view, game: defineGame({ ...catcher, id: 'artless' }), art: { basket: view.art.basket }, bot: undefined },
  { ...view, game: defineGame({ ...catcher, id: 'classy', start: () => ({ ship: new (class Ship {})() }) }) },
];
openArcade(games, document.body, {
  name: new URLSearchParams(location.search).get('app') ?? 'makers',
  workshop: () => import('oraksil/workshop'),
});
