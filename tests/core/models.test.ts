import { defineBot, defineGame, modelPlayer, playOut, Run } from 'oraksil';
import { expect, test } from 'vitest';
import { playerModels } from '../../src/core/bots/models.ts';
import { modelRun, summariseSkill } from '../../src/core/bots/skill.ts';

const BEAT = 40;

const clock = defineGame({
  id: 'clock',
  size: { width: 100, height: 100 },
  channels: { tap: 'button' },
  events: ['tapped', 'timeUp'],
  modes: { arcade: { revision: 1, tuning: { ticks: 80_000 }, medals: [1, 3, 5] } },
  start: () => ({ now: 0, taps: 0, isOver: false }),
  step(state, { now, pressed, emit, tuning }) {
    state.now = now;
    if (pressed('tap')) emit('tapped', undefined, ++state.taps);
    state.isOver = now >= tuning.ticks;
    if (state.isOver) emit('timeUp');
  },
  status: ({ taps, isOver }) => ({ score: taps, outcome: isOver ? 'lost' : 'playing' }),
});

/** It means to change its input on every beat, and works out the time from what it saw and has pressed since. */
function drummer(more = {}, onDecide = () => {}) {
  const begin = (setup) => ({
    decide(seen, { since }) {
      onDecide(setup, seen, since);
      return { tap: Math.floor((seen + since.length) / BEAT) % 2 === 1 };
    },
  });
  return defineBot(clock, { see: ({ now }) => now, begin, goals: {}, ...more });
}

function startsOf(model, seed = 1) {
  const run = new Run(clock, { seed });
  playOut(run, modelPlayer(run, drummer(), model));
  return run.inputLog.starts;
}

test.each(Object.entries(playerModels))('the inputs of %s land on time on average, with its spread', (name, model) => {
  const errors = startsOf(name).map((tick, index) => tick - (index + 1) * BEAT);
  const mean = errors.reduce((sum, error) => sum + error) / errors.length;
  const spread = Math.sqrt(errors.reduce((sum, error) => sum + error * error, 0) / errors.length);
  expect(errors.length).toBeGreaterThan(1900);
  expect(Math.abs(mean)).toBeLessThan(0.06 * model.timingError);
  expect(spread / model.timingError).toBeGreaterThan(0.94);
  expect(spread / model.timingError).toBeLessThan(1.08);
});

test('a bot is told its error, and each input is chosen from a screen that is one reaction older', () => {
  const told = new Set();
  const run = new Run(clock);
  const bot = drummer({}, ({ timingError }, seen, since) => seen > 0 && told.add(`${timingError} ${since.length}`));
  playOut(run, modelPlayer(run, bot, 'novice'), 500);
  expect([...told]).toEqual(['4 18']);
});

test('the seed decides the errors', () => {
  expect(startsOf('novice', 1)).toEqual(startsOf('novice', 1));
  expect(startsOf('novice', 1)).not.toEqual(startsOf('novice', 2));
});

test('a run is ended by the cause that the bot names, or else by the last event', () => {
  const short = { tuning: { ticks: 300 } };
  expect(modelRun(drummer(), 'expert', short)).toMatchObject({ seconds: 5, score: 4, medals: 2, endedBy: 'timeUp' });
  const named = drummer({ causeOf: ({ name, value }) => (name === 'tapped' ? `tap ${value}` : undefined) });
  expect(modelRun(named, 'expert', short).endedBy).toBe('tap 4');
  expect(modelRun(named, 'expert', short, 100).endedBy).toBe('still playing');
});

test('a summary gives medians, and the commonest cause first', () => {
  const runs = [
    { seconds: 10, score: 1, medals: 1, endedBy: 'pit' },
    { seconds: 20, score: 2, medals: 1, endedBy: 'spike' },
    { seconds: 40, score: 4, medals: 2, endedBy: 'spike' },
    { seconds: 90, score: 9, medals: 3, endedBy: 'spike' },
  ];
  const summary = summariseSkill(runs);
  expect(summary).toEqual({ seconds: 30, score: 3, medal: 'bronze', endedBy: { spike: 3, pit: 1 } });
  expect(Object.keys(summary.endedBy)).toEqual(['spike', 'pit']);
});
