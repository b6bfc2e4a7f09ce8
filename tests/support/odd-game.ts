import { defineGame } from 'oraksil';

/** A race against the clock, with options that make its rules misbehave. */
export const game = defineGame({
  id: 'odd',
  size: { width: 100, height: 100 },
  channels: { finish: 'button' },
  options: { trouble: { choices: ['none', 'hang', 'hoard', 'throw'], default: 'none' } },
  modes: { arcade: { revision: 1, tuning: {}, ranking: 'lowest' } },
  start: () => ({ ticks: 0, isDone: false }),
  step(state, { input, options: { trouble } }) {
    const hoard = [];
    while (trouble === 'hang' || trouble === 'hoard') if (trouble === 'hoard') hoard.push(Array(1000).fill(1));
    if (trouble === 'throw') throw new Error('No.');
    state.ticks++;
    state.isDone = input.finish;
  },
  status: ({ ticks, isDone }) => ({ score: ticks, outcome: isDone ? 'won' : 'playing' }),
});
