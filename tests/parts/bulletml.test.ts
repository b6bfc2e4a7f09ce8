import { atan2, hypot, wrap } from 'oraksil';
import { readBulletML } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { randomFrom } from '../../src/core/random.ts';
import { tryPattern } from './try-pattern.ts';

// The target lies at direction 90, the emitter points at 180, $rank is 0.5 and $rand is 0.25.
const load = (top, rest = '', type = 'none') =>
  tryPattern(readBulletML(`<bulletml type="${type}"><action label="top">${top}</action>${rest}</bulletml>`));
const tag =
  (name) =>
  (value, type = '') =>
    `<${name}${type && ` type="${type}"`}>${value}</${name}>`;
const [direction, speed, wait, term, action, param, horizontal, vertical] =
  'direction speed wait term action param horizontal vertical'.split(' ').map(tag);
const fire = (parts = '', bullet = '') => `<fire>${parts}<bullet>${bullet}</bullet></fire>`;
const repeat = (times, body) => `<repeat><times>${times}</times>${action(body)}</repeat>`;
const turn = (to, ticks) => `<changeDirection>${to}${term(ticks)}</changeDirection>`;
const pace = (to, ticks) => `<changeSpeed>${to}${term(ticks)}</changeSpeed>`;
const accel = (parts, ticks) => `<accel>${parts}${term(ticks)}</accel>`;
const directions = (trial) => trial.all('angle').map((angle) => wrap(angle + 90, 360));

/** Something about a bullet in each of its first ticks. It is fired at speed 1, straight up unless told. */
function watch(actions, ticks, read, start = 0, type = 'none') {
  const trial = load(fire(direction(start, 'absolute'), actions), '', type).play();
  return Array.from({ length: ticks }, () => {
    const { vx, vy } = trial.play().swarm;
    return Math.round(read(vx[0], vy[0]) * 1e6) / 1e6 + 0;
  });
}
const way = (vx, vy) => wrap(atan2(vx, -vy), 360);

test('a bare bullet is aimed, at speed 1, whatever its parent does', () => {
  const trial = load(fire(direction(90, 'absolute') + speed(5), action(fire()))).play(2);
  expect([directions(trial), trial.all('speed')]).toEqual([
    [90, 90],
    [5, 1],
  ]);
});

test('directions are measured from the aim, from up, from the firer or from the last shot', () => {
  const shots = ['', 'aim', 'absolute', 'relative', 'sequence'].map((type) => fire(direction(10, type)));
  expect(directions(load(shots.join('')).play())).toEqual([100, 100, 10, 190, 200]);
});

test('speeds are measured from nothing, from the firer or from the last shot', () => {
  const shots = ['', 'relative', 'sequence'].map((type) => fire(speed(2, type)));
  expect(
    load(fire(speed(3), action(shots.join(''))))
      .play(2)
      .all('speed'),
  ).toEqual([3, 2, 5, 7]);
});

test('a first sequence is plain aim and speed 1, and defaults count as the last shot', () => {
  const next = fire(direction(10, 'sequence') + speed(2, 'sequence'));
  const trial = load(next + next + fire() + next).play();
  expect([directions(trial), trial.all('speed')]).toEqual([
    [90, 100, 90, 100],
    [1, 3, 1, 3],
  ]);
});

test("a bullet's own direction and speed come after the fire's, and win", () => {
  const trial = load(fire(direction(20, 'absolute') + speed(2), direction(5, 'sequence') + speed(7))).play();
  expect([directions(trial), trial.all('speed')]).toEqual([[25], [7]]);
});

test('a change overwrites the sequence base, unless it is itself a sequence', () => {
  const first = fire(direction(10, 'absolute') + speed(2));
  const next = fire(direction(1, 'sequence') + speed(1, 'sequence'));
  const changes = (type) => turn(direction(50, type), 9) + pace(speed(6, type), 9);
  const trial = load(first + changes('absolute') + next + changes('sequence') + next).play();
  expect([directions(trial), trial.all('speed')]).toEqual([
    [10, 51, 52],
    [2, 7, 8],
  ]);
});

test('waits are truncated, and below 1 do not pause', () => {
  expect(
    load([2.9, 0.9, -3, 1].map((ticks) => wait(ticks) + fire()).join(''))
      .play(9)
      .all('tick'),
  ).toEqual([3, 3, 3, 4]);
});

test.each([
  [0, 1],
  [-2, 1],
  [2.9, 2],
  ['2 + 2 * $rank', 3],
])('repeat %s runs %i times', (times, shots) => {
  expect(load(repeat(times, fire())).play().shots).toHaveLength(shots);
});

test('an action directly inside an action runs in place', () => {
  expect(
    load(action(fire() + action(wait(2)) + fire()) + action('') + fire())
      .play(5)
      .all('tick'),
  ).toEqual([1, 3, 3]);
});

test('a change starts in the next tick, is linear, ends on its term and outlives its action', () => {
  expect(watch(action(pace(speed(5), 4.9)), 6, hypot)).toEqual([1, 2, 3, 4, 5, 5]);
  expect(watch(action(pace(speed(5), 0)), 3, hypot)).toEqual([1, 5, 5]);
});

test('a new change replaces the old one', () => {
  expect(watch(action(pace(speed(9), 8) + wait(2) + pace(speed(-2, 'relative'), 2)), 6, hypot)).toEqual([
    1, 2, 3, 2, 1, 1,
  ]);
});

test('a sequence in a change is so much a tick', () => {
  expect(watch(action(turn(direction(100, 'sequence'), 3)), 5, way)).toEqual([0, 100, 200, 300, 300]);
  expect(watch(action(pace(speed(2, 'sequence'), 2)), 4, hypot)).toEqual([1, 3, 5, 5]);
  expect(watch(action(accel(horizontal(2, 'sequence'), 2)), 4, (vx) => vx)).toEqual([0, 2, 4, 4]);
});

test('other turns go the shorter way, and a half turn falls towards a larger goal', () => {
  expect(watch(action(turn(direction(270, 'relative'), 2)), 3, way)).toEqual([0, 315, 270]);
  expect(watch(action(turn(direction(200, 'absolute'), 2)), 2, way, 20)).toEqual([20, 290]);
  expect(watch(action(turn(direction(20, 'absolute'), 2)), 2, way, 200)).toEqual([200, 290]);
  expect(watch(action(turn(direction(360, 'absolute'), 2)), 2, way, 180)).toEqual([180, 90]);
  expect(watch(action(turn(direction(0, 'absolute'), 2)), 2, way, 180)).toEqual([180, 270]);
});

test('accel adds a velocity of its own', () => {
  const actions = action(accel(vertical(4), 2) + wait(2) + accel(vertical(-1, 'relative'), 1));
  expect(watch(actions, 4, (_, vy) => vy)).toEqual([-1, 1, 3, 2]);
});

test('a horizontal pattern turns absolute directions and accel a quarter', () => {
  const actions = action(accel(horizontal(2) + vertical(5), 1));
  expect(watch(actions, 2, (vx) => vx, 0, 'horizontal')).toEqual([-1, 4]);
  expect(watch(actions, 2, (_, vy) => vy, 0, 'horizontal')).toEqual([0, -2]);
});

test('top actions run at the same time on one emitter, each with its own sequence', () => {
  const second = `<action label="top2">${fire(direction(7, 'sequence')) + wait(1) + fire(direction(0, 'relative'))}</action>`;
  const trial = load(
    turn(direction(30, 'absolute'), 1) + pace(speed(2), 1),
    `${second}<action label="idle">${fire()}</action>`,
  ).play(2);
  expect(directions(trial)).toEqual([90, 30]);
  expect(trial.emitter.x).toBeCloseTo(1);
});

test("a bullet's actions run in turn, inline ones first, a tick apart, on a clock that ignores the gap", () => {
  const later = `<action label="later">${fire(speed(4)) + wait(3) + fire(speed(5))}</action>`;
  const trial = load(
    fire('', `<actionRef label="later"/>${action(fire(speed(2)))}${action(fire(speed(3)))}`),
    later,
  ).play(9);
  expect([trial.all('speed'), trial.all('tick')]).toEqual([
    [1, 2, 3, 4, 5],
    [1, 2, 3, 4, 5],
  ]);
});

test('commands after vanish still run in that tick, and none later', () => {
  const last = `<vanish/>${fire() + wait(1) + fire()}`;
  const trial = load(fire('', action(last))).play(5);
  expect([trial.shots.length, trial.swarm.count]).toEqual([2, 1]);
  expect(load(last).play(5).shots).toHaveLength(1);
});

test("parameters replace the caller's, come back after, pass to inline bullets, and are 1 when missing", () => {
  const rest = `
    <action label="outer"><fireRef label="gun">${param('$2')}</fireRef>${fire(speed('$1'), action(fire(speed('$2 + $9'))))}</action>
    <fire label="gun">${speed('$1 + $2')}<bulletRef label="seed">${param('$1 * 2')}</bulletRef></fire>
    <bullet label="seed">${action(fire(speed('$1')))}</bullet>`;
  const trial = load(`${fire(speed('$1'))}<actionRef label="outer">${param(3) + param(10)}</actionRef>`, rest).play(2);
  expect(trial.all('speed')).toEqual([1, 11, 3, 20, 11]);
});

test('a parameter is worked out once, at the reference', () => {
  const trial = load(
    `<actionRef label="twice">${param('$rand')}</actionRef>`,
    `<action label="twice">${repeat(2, fire(speed('$1')))}</action>`,
  );
  let draws = 0;
  trial.context.random = randomFrom(() => ++draws / 10);
  expect(trial.play().all('speed')).toEqual([0.1, 0.1]);
});

test('an action that ends by calling itself runs for ever', () => {
  expect(load(`${fire() + wait(1)}<actionRef label="top"/>`).play(300).shots).toHaveLength(300);
});

test.each([
  ['1 + 2 * 3', 7],
  ['(1 + 2) * 3', 9],
  ['8 / 4 / 2', 1],
  ['8 - 4 - 2', 2],
  ['-(-2)', 2],
  ['2 * -$rank', -1],
  ['.5+$rand', 0.75],
  ['1<!-- one -->0', 10],
])('%s comes to %d', (expression, value) =>
  expect(
    load(fire(speed(expression)))
      .play()
      .all('speed'),
  ).toEqual([value]),
);

test('labels choose looks', () => {
  const xml = `<bulletml><action label="top">${fire()}<fire><bullet label="big"/></fire></action></bulletml>`;
  expect(
    tryPattern(readBulletML(xml, { look: 2, looks: { big: 5 } }))
      .play()
      .all('look'),
  ).toEqual([2, 5]);
});
