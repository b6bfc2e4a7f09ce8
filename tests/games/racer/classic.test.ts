import { attemptGoal, idlePlayer, Run, seededRandom } from 'oraksil';
import { expect, test } from 'vitest';
import { Scene } from '../../../src/browser/draw/scene.ts';
import { cars, PIXEL, taxi } from '../../../src/games/racer/art/cars.ts';
import { bot } from '../../../src/games/racer/bot.ts';
import { game, scoreForStage, spawnCar } from '../../../src/games/racer/classic/rules.ts';
import { view } from '../../../src/games/racer/classic/view.ts';
import { MODELS } from '../../../src/games/racer/models.ts';
import { racer } from '../../../src/games/racer/rules.ts';
import { seeds } from '../../support/seeds.ts';
import { drive } from './road.ts';

function classicWith(...positions) {
  const run = new Run(game);
  run.state.cars = positions.map((position) => ({
    model: 0,
    width: 40,
    height: 88,
    speed: 5,
    isWrecked: false,
    ...position,
  }));
  return run;
}

test('there are forty different cars, of more than ten bodies, each drawn at its fitted size', () => {
  expect(new Set(cars.map(({ data }) => data.join())).size).toBe(40);
  expect(new Set(MODELS.map(({ body }) => body)).size).toBeGreaterThan(10);
  const drawn = [...cars, taxi].map(({ width, height }) => [width * PIXEL, height * PIXEL]);
  expect(drawn).toEqual([...MODELS.map(({ width, height }) => [width, height]), [40, 102]]);
});

test('any of them spawns, anywhere above the road, at any speed of the stage', () => {
  const state = { stage: 3, carsMade: 0 };
  const setup = { course: (name, n) => seededRandom(1, name, n) };
  const spawned = Array.from({ length: 4000 }, () => spawnCar(state, setup));
  const rangeOf = (values) => [Math.min(...values), Math.max(...values)];
  expect(new Set(spawned.map(({ model }) => model)).size).toBe(40);
  expect(rangeOf(spawned.flatMap(({ x, width }) => [x, x + width]))).toEqual([0, 549]);
  expect(rangeOf(spawned.map(({ y }) => y))).toEqual([-150, -51]);
  expect(rangeOf(spawned.map(({ speed }) => speed))).toEqual([5, 8]);
});

test('the taxi starts at (275, 650) with five lives among five cars, and steers at 5 on both axes', () => {
  const run = new Run(game);
  drive(run, { left: true, up: true }, 3);
  expect(run.state).toMatchObject({ lives: 5, cars: { length: 5 }, taxi: { x: 260, y: 635, width: 40, height: 102 } });
});

test('a car that leaves the bottom scores ten and returns as a new one', () => {
  const run = classicWith({ x: 0, y: 796 });
  drive(run, {});
  expect(run.state.score).toBe(10);
  expect(run.state.cars[0].y).toBeLessThan(-50);
});

test('a crash costs one life and shoves the other car aside', () => {
  const run = classicWith({ x: 280, y: 560 });
  drive(run, {}, 30);
  expect(run.state.lives).toBe(4);
  expect(run.state.cars[0].x).toBeGreaterThanOrEqual(315);
});

/** The ticks of the crashes on seed 6, where a taxi that holds left from two seconds follows the car that it has hit. */
function crashesHoldingLeft(runOptions) {
  const run = new Run(racer, { mode: 'classic', seed: 6, ...runOptions });
  const ticks = [];
  while (!run.over) if (drive(run, { left: run.now >= 120 }).includes('crashed')) ticks.push(run.now);
  return ticks;
}

test('a held key cannot lose a second life within 90 ticks, as it could on revision 1', () => {
  const ticks = crashesHoldingLeft({});
  expect([ticks.length, ticks[0]]).toEqual([5, 126]);
  expect(Math.min(...ticks.slice(1).map((tick, index) => tick - ticks[index]))).toBeGreaterThanOrEqual(90);
  expect(crashesHoldingLeft({ revision: 1 })).toEqual([126, 132, 138, 144, 150]);
});

test('the released safeTicks is still ignored, and revision 1 cannot be given protection', () => {
  expect(crashesHoldingLeft({ tuning: { safeTicks: 600 } })).toEqual(crashesHoldingLeft({}));
  expect(() => crashesHoldingLeft({ revision: 1, tuning: { protectionTicks: 90 } })).toThrow(/from 0 to 0/);
});

test('two cars at once cost one life, and the second passes through the taxi for 90 ticks', () => {
  const run = classicWith({ x: 280, y: 570, speed: 0 }, { x: 270, y: 700, speed: 0 });
  expect(drive(run, {}, 90)).toEqual(['crashed']);
  expect(run.state).toMatchObject({ lives: 4, cars: [{ isWrecked: true }, { x: 270, isWrecked: false }] });
  expect([drive(run, {}), run.state.lives]).toEqual([['crashed'], 3]);
});

test.each([
  ['blinks twice a second', false, `${'-'.repeat(15)}${'#'.repeat(15)}`.repeat(3)],
  ['stays faint under reduced motion', true, '-'.repeat(90)],
])('a protected taxi %s', (_, reducedMotion, whileProtected) => {
  const run = classicWith({ x: 280, y: 570, speed: 0 });
  const scene = new Scene(view);
  const looks = Array.from({ length: 120 }, () => {
    run.step({});
    const { commands } = scene.draw(run, { reducedMotion }).layers.play;
    return commands.find(({ pixels }) => pixels === taxi).alpha < 1 ? '-' : '#';
  });
  expect(looks.join('')).toBe(whileProtected + '#'.repeat(30));
});

test('after the last crash the road slows to a stop, and then the run is lost', () => {
  const run = classicWith({ x: 280, y: 600 }, { x: 270, y: 700 });
  run.state.lives = 1;
  expect(drive(run, {})).toEqual(['crashed', 'wrecked']);
  drive(run, { left: true }, run.tuning.endingTicks - 1);
  expect(run.state).toMatchObject({ lives: 0, road: { speed: 0 }, taxi: { x: 275 } });
  expect(run.status.outcome).toBe('playing');
  drive(run, {});
  expect(run.status.outcome).toBe('lost');
});

test('stages begin at 1,000, 2,000, 4,000, 7,000 and 11,000', () => {
  expect([2, 3, 4, 5, 6].map(scoreForStage)).toEqual([1000, 2000, 4000, 7000, 11_000]);
  const run = classicWith({ x: 0, y: 791 });
  run.state.score = 990;
  expect([drive(run, {}).includes('stageBegan'), drive(run, {}).includes('stageBegan')]).toEqual([false, true]);
  expect(run.events.at(-1)).toMatchObject({ name: 'stageBegan', value: 2 });
});

test('the bot reaches stage 2, and an idle taxi does not', () => {
  for (const seed of seeds(5)) {
    expect(attemptGoal(bot, { mode: 'classic', seed }).reached).toBe(true);
    expect(attemptGoal(bot, { mode: 'classic', seed }, idlePlayer).reached).toBe(false);
  }
});
