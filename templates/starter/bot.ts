import { centreOf, defineBot } from 'oraksil';
import { game } from './rules.ts';

/**
 * Heads for the lowest persimmon. It plays the demo on the home page, and `npm run check` uses it to test your levels.
 */
export const bot = defineBot(game, {
  see({ basket, fruit }) {
    const target = fruit.find(({ kind }) => kind === 'persimmon') ?? basket;
    return centreOf(target).x - centreOf(basket).x;
  },
  begin: () => ({ decide: (gap) => ({ left: gap < -24, right: gap > 24 }) }),
  goals: { arcade: { name: 'three persimmons', within: 3600, reached: (state) => state.score >= 3 } },
});
