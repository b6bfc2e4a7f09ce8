import { colours, defineGame, paint } from 'oraksil';
import { defineView, drawGrid } from 'oraksil/browser';
import { art } from 'oraksil/games/jumper/art';
import { bodyAt, stepBody, textGrid } from 'oraksil/parts';

const tiles = textGrid(
  `
  #..........#
  #..........#
  #.---..--H-#
  #........H.#
  #--......H.#
  #...u##d.H.#
  ############`,
  { '#': 'solid', '-': 'oneWay', H: 'ladder', u: 'slopeUp', d: 'slopeDown' },
  40,
);
const FEEL = {
  gravity: 0.6,
  jumpSpeed: 11,
  jumpCut: 3,
  acceleration: 0.6,
  friction: -0.16,
  coyoteTicks: 6,
  climbSpeed: 2,
};

export const game = defineGame({
  id: 'platformer',
  size: { width: 480, height: 280 },
  channels: { move: 'stick', jump: 'button' },
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({ hero: bodyAt({ x: 100, y: 240 }, { width: 24, height: 38 }) }),
  step({ hero }, { input, pressed }) {
    const intent = { steer: input.move.x, climb: input.move.y, jumpPressed: pressed('jump'), jumpHeld: input.jump };
    stepBody(hero, intent, { tiles }, FEEL);
  },
  status: () => ({ score: 0, outcome: 'playing' }),
});

// `paint` asks for the colour of each pixel.
const earth = (top: (x: number) => number) => paint(20, 20, (x, y) => (y < top(x) ? '.' : y < top(x) + 2 ? 'd' : 'D'));
const ladder = paint(20, 20, (x, y) => (x % 13 === 3 || (y % 5 === 0 && x > 3 && x < 16) ? 's' : '.'));
const ledge = paint(20, 20, (_, y) => 'stD'[y] ?? '.');

export const view = defineView(game, {
  art: { ...art, ladder, ledge, block: earth(() => 0), up: earth((x) => 19 - x), down: earth((x) => x) },
  pixelSize: 2,
  background: colours.night,
  draw(screen, { hero }) {
    drawGrid(screen, tiles, { '#': 'block', '-': 'ledge', H: 'ladder', u: 'up', d: 'down' });
    screen.sprite(hero.grounded ? 'stand0' : 'jump', hero, { anchor: 'bottom' });
  },
});
