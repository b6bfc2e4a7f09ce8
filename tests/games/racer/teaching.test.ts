import { idlePlayer, playOut, Run } from 'oraksil';
import { expect, test } from 'vitest';
import { bot } from '../../../src/games/racer/arcade/bot.ts';
import { pedalHintOf } from '../../../src/games/racer/arcade/draw/pedal-hint.ts';
import { ROAD } from '../../../src/games/racer/arcade/road.ts';
import { game } from '../../../src/games/racer/arcade/rules.ts';
import { racer } from '../../../src/games/racer/rules.ts';
import { seeds } from '../../support/seeds.ts';
import { addCar, addHazard, drive, emptyRoad } from './road.ts';

test.each(seeds(4))('on seed %i, pressing only what the hint shows delivers a fare, and then the hint goes', (seed) => {
  const run = new Run(game, { seed });
  const shown = new Set();
  while (run.state.fares === 0 && run.now < 1800) {
    // The hint teaches the pedals, and says nothing of the traffic.
    run.state.cars.length = 0;
    run.state.hazards.length = 0;
    const hint = pedalHintOf(run.state, run.tuning);
    shown.add(hint?.press);
    run.step(hint ? { [hint.press]: true } : {});
  }
  expect([run.state.fares, shown.has('down'), shown.has('up')]).toEqual([1, true, true]);
  expect(pedalHintOf(run.state, run.tuning)).toBeUndefined();
});

test("a near miss's points are shown beside the road", () => {
  const run = emptyRoad();
  addCar(run, 45);
  while (run.now < 60 && !run.events.some(({ name }) => name === 'scored')) run.step({});
  expect(run.events.find(({ name }) => name === 'scored').at.x).toBeLessThan(ROAD.x - 40);
});

test.each(['arcade', 'classic'])('in %s, doing nothing never loses in the first five seconds', (mode) => {
  for (const seed of seeds(30)) {
    const run = new Run(racer, { mode, seed });
    playOut(run, idlePlayer(), 300);
    expect(run.state.lives).toBeGreaterThan(0);
  }
});

test('driving the length of roadworks, into a car behind them, costs one life', () => {
  const run = emptyRoad();
  addHazard(run, 'works', 240);
  addCar(run, 0, 150);
  expect(drive(run, {}, 200).filter((name) => name === 'crashed')).toHaveLength(1);
});

test.each([
  ['car', (run) => addCar(run, 0)],
  ['roadworks', (run) => addHazard(run, 'works')],
  ['crates', (run) => addHazard(run, 'crates')],
])('the bot names the cause of a crash: %s', (cause, add) => {
  const run = emptyRoad();
  add(run);
  while (run.state.crashes === 0 && run.now < 60) run.step({});
  expect(run.events.flatMap((event) => bot.causeOf(event, run.state) ?? [])).toEqual([cause]);
});
