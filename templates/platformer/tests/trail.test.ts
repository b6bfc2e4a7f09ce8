import { allBots, containsPoint, playOut, Run } from 'oraksil';
import { cameraBox, findObject, findObjects } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { bot } from '../src/game/bot.ts';
import { createEnemy } from '../src/game/enemies.ts';
import { isPlaying } from '../src/game/hero.ts';
import { feetOf, mapOf, nameOf } from '../src/game/levels.ts';
import { game } from '../src/game/rules.ts';

function wait(run, ticks, ...inputs) {
  playOut(run, () => inputs, run.now + ticks);
}

/** A run whose heroes stand at the start of the first level, with no enemy or pickup in it. */
function emptyRun(mode = 'arcade', tuning = {}) {
  const run = new Run(game, { mode, tuning });
  Object.assign(run.state.level, { enemies: [], pickups: [] });
  wait(run, 30);
  const { level, heroes } = run.state;
  return { run, level, map: mapOf(level), hero: heroes[0], partner: heroes[1] };
}

function fallOffMap(run, hero) {
  hero.y = mapOf(run.state.level).height + 100;
  wait(run, 60);
}

test('two bots finish every level, and the camera shows both whenever they stand', () => {
  const run = new Run(game, { mode: 'together' });
  const bots = allBots(run, bot);
  let [ticksOffScreen, longest] = [0, 0];
  while (!run.over && run.now < 18_000) {
    run.step(...bots());
    const { heroes, camera } = run.state;
    const standing = heroes.filter((hero) => isPlaying(hero) && hero.grounded);
    const isOffScreen = standing.some(({ x, y }) => !containsPoint(cameraBox(camera), { x, y: y - 1 }));
    ticksOffScreen = isOffScreen ? ticksOffScreen + 1 : 0;
    longest = Math.max(longest, ticksOffScreen);
  }
  const where = `${nameOf(run.state.level)}, column ${Math.floor(run.state.heroes[0].x / 16)}`;
  expect(run.status.outcome, `The bots stopped in ${where}`).toBe('won');
  // One who is left behind waits for the other to land.
  expect(longest).toBeLessThan(60);
}, 120_000);

test('a tangerine is collected once', () => {
  const { run, level, hero } = emptyRun();
  level.pickups.push({ x: hero.x, y: hero.y, kind: 'tangerine' });
  wait(run, 5);
  expect(run.state).toMatchObject({ tangerines: 1, score: run.tuning.tangerinePoints });
});

test.each([
  ['landing on a crab beats it', 'crab', 40, { enemies: 0, heartsLost: 0 }],
  ['touching a crab from the side costs a heart', 'crab', 0, { enemies: 1, heartsLost: 1 }],
  ['landing on an urchin costs a heart', 'urchin', 40, { enemies: 1, heartsLost: 1 }],
])('%s', (_, kind, height, expected) => {
  const { run, level, hero } = emptyRun();
  level.enemies.push(createEnemy(kind, hero, null));
  hero.y -= height;
  wait(run, 30);
  expect({ enemies: level.enemies.length, heartsLost: run.tuning.hearts - hero.hearts }).toEqual(expected);
});

test('a hero who falls comes back at the last checkpoint, and the last heart ends the run', () => {
  const { run, map, hero } = emptyRun('arcade', { hearts: 2 });
  const checkpoint = feetOf(findObject(map, 'checkpoint'));
  Object.assign(hero, checkpoint);
  run.step();
  hero.x += 100;
  fallOffMap(run, hero);
  expect(hero).toMatchObject({ x: checkpoint.x, hearts: 1, hurtTicks: 0 });
  fallOffMap(run, hero);
  expect(run.status.outcome).toBe('lost');
});

test('a player with no hearts comes back when the other reaches a checkpoint', () => {
  const { run, map, hero, partner } = emptyRun('together', { hearts: 1 });
  fallOffMap(run, partner);
  expect([partner.hearts, run.over]).toEqual([0, false]);
  Object.assign(hero, feetOf(findObject(map, 'checkpoint')));
  run.step();
  expect(partner).toMatchObject({ x: hero.x, hearts: 1 });
});

test('a player who is left far behind joins the leader', () => {
  const { run, map, hero, partner } = emptyRun('together');
  const ahead = feetOf(findObjects(map, 'checkpoint').at(-1));
  Object.assign(partner, ahead);
  wait(run, 30);
  expect(hero).toMatchObject({ x: ahead.x, hearts: run.tuning.hearts });
});

test('going back and correcting the second player leaves no trace, as online play needs', () => {
  const [right, jump] = [{ move: { x: 1, y: 0 } }, { move: { x: 1, y: 0 }, jump: true }];
  const [straight, corrected] = [0, 1].map(() => new Run(game, { mode: 'together' }));
  for (let turn = 0; turn < 30; turn++) {
    const [actual, guessed] = turn % 2 === 0 ? [jump, right] : [right, jump];
    wait(straight, 20, right, actual);
    const snapshot = corrected.snapshot();
    wait(corrected, 20, right, guessed);
    corrected.restore(snapshot);
    wait(corrected, 20, right, actual);
  }
  expect(corrected.state).toEqual(straight.state);
});
