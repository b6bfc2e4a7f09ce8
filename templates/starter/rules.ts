import { centreOf, defineGame, keepInside, overlaps, type Rect, rect, removeWhere } from 'oraksil';

const YARD = rect(0, 0, 480, 600);

/** A persimmon to catch, or a chestnut burr to dodge. */
export interface Fruit extends Rect {
  kind: 'persimmon' | 'burr';
}

export const game = defineGame({
  id: 'persimmons',
  size: { width: YARD.width, height: YARD.height },
  channels: { left: 'button', right: 'button' },
  events: ['caught', 'hurt'],
  // Speeds are pixels a tick, and there are 60 ticks a second.
  modes: { arcade: { revision: 1, tuning: { speed: 7, fall: 3, hurry: 0.05, gap: 50 }, medals: [10, 30, 60] } },
  start: () => ({ basket: rect(204, 520, 72, 36), fruit: [] as Fruit[], score: 0, lives: 3 }),
  step(state, { now, input, tuning, random, emit }) {
    state.basket.x += (Number(input.right) - Number(input.left)) * tuning.speed;
    keepInside(state.basket, YARD);

    if (now % Math.ceil(tuning.gap) === 0) {
      const tree = random('tree');
      state.fruit.push({ ...rect(tree.int(60, 384), 20, 36, 36), kind: tree.chance(0.25) ? 'burr' : 'persimmon' });
    }

    removeWhere(state.fruit, (fruit) => {
      fruit.y += tuning.fall + state.score * tuning.hurry;
      const isCaught = overlaps(fruit, state.basket);
      if (!isCaught && fruit.y < YARD.height - 56) return false;
      if (isCaught && fruit.kind === 'persimmon') {
        state.score++;
        emit('caught', centreOf(fruit));
      } else if (isCaught || fruit.kind === 'persimmon') {
        state.lives--;
        emit('hurt', centreOf(fruit));
      }
      return true;
    });
  },
  status: (state) => ({ score: state.score, outcome: state.lives > 0 ? 'playing' : 'lost' }),
  observe: (state) => [state.basket.x],
});
