import { atan2, attemptGoal, bearing, botPlayer, distance, Run, turnBetween } from 'oraksil';
import { addBullet, clearSwarm } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { bot } from '../../../src/games/shooter/bot.ts';
import { positionOn } from '../../../src/games/shooter/classic/rules.ts';
import { ignoredTuning } from '../../../src/games/shooter/retired/ignored-tuning.ts';
import { shooter } from '../../../src/games/shooter/rules.ts';
import { LOOKS } from '../../../src/games/shooter/sizes.ts';
import { play } from '../../support/runs.ts';
import { putBullet, shielded } from './scenes.ts';

const ADDED_IN_REVISION_2 = [
  'headerHeight',
  'easyLives',
  'openingEase',
  'clearsForBoss',
  'chainPerStep',
  'mostMultiplier',
  'chainAfterBomb',
];

const classic = (tuning = {}) => new Run(shooter, { mode: 'classic', tuning });

const anglesOf = ({ bullets }, look) =>
  [...bullets.look.subarray(0, bullets.count)].flatMap((own, index) =>
    own === look ? [Math.round(atan2(bullets.vy[index], bullets.vx[index]) * 1e6) / 1e6] : [],
  );

/** Puts a still shot on the boss's last hit point. */
function destroyBoss(run) {
  const { boss, shots } = run.state;
  boss.health = 1;
  addBullet(shots, { x: boss.x + 32, y: boss.y + 40 }, { x: 0, y: 0 });
  return play(run, 1);
}

test('the turrets fire aimed shots, n-way fans and a rotating ring', () => {
  const run = shielded(classic());
  play(run, 61);
  const { bullets, crane } = run.state;
  const needle = bullets.look.indexOf(LOOKS.needle);
  expect(anglesOf(run.state, LOOKS.needle)[0]).toBeCloseTo(
    bearing({ x: bullets.x[needle], y: bullets.y[needle] }, crane),
  );
  expect(anglesOf(run.state, LOOKS.orb)).toEqual([50, 70, 90, 110, 130]);
  const first = anglesOf(run.state, LOOKS.pellet);
  expect(first).toEqual(
    [90, 135, 180, -135, -90, -45, 0, 45].map((angle, index) =>
      expect.closeTo(index === 2 ? Math.sign(first[2]) * angle : angle),
    ),
  );
  clearSwarm(bullets);
  play(run, 36);
  expect(anglesOf(run.state, LOOKS.pellet).map((angle, index) => Math.round(turnBetween(first[index], angle)))).toEqual(
    Array(8).fill(11),
  );
});

test('a boss that is turned takes its turrets round with it', () => {
  expect(positionOn({ x: 100, y: 100, heading: 90 }, { x: 30, y: 0 })).toEqual({ x: 100, y: 130 });
});

test('there is no focus, no bomb and no delay after a hit', () => {
  const run = classic();
  const from = { ...run.state.crane };
  run.step({ move: { x: 1, y: 0 }, focus: true });
  expect(distance(from, run.state.crane)).toBe(5);
  putBullet(run);
  expect(play(run, 1, { bomb: true })).toEqual(['hit', 'craneLost']);
});

test('a shot in line with a turret flies over the hull to it, and any other hits the hull', () => {
  const run = classic();
  const { boss, shots } = run.state;
  for (const aside of [5, 36]) addBullet(shots, { x: boss.x + aside, y: boss.y + 150 }, { x: 0, y: -18 });
  play(run, 12);
  expect(boss.turrets.map(({ health }) => health)).toEqual([40, 40, 40, 40, 40, 39]);
  expect(boss.health).toBe(519);
});

test('a destroyed turret scores and stops firing', () => {
  const run = shielded(classic());
  const { boss, shots } = run.state;
  for (const turret of boss.turrets.filter(({ kind }) => kind !== 'fan')) {
    turret.health = 1;
    addBullet(shots, positionOn(boss, turret.offset), { x: 0, y: 0 });
  }
  play(run, 150);
  expect(run.state.score).toBe(4 * 1010);
  expect(new Set(run.state.bullets.look.subarray(0, run.state.bullets.count))).toEqual(new Set([LOOKS.orb]));
});

test('a win scores the boss, twice if never hit, a coin for each bullet on screen, and each life', () => {
  const finalScore = (isHit) => {
    const run = classic();
    if (isHit) putBullet(run);
    run.step();
    for (const x of [-20, 50, 100]) addBullet(run.state.bullets, { x, y: 400 }, { x: 0, y: 0 });
    expect(destroyBoss(run)).toContain('phaseBroken');
    play(run, 130 + 79);
    expect(run.status.outcome).toBe('playing');
    run.step();
    expect(run.status.outcome).toBe('won');
    return run.status.score;
  };
  expect(finalScore(false)).toBe(10 + 2 * 5000 + 2 * 20 + 3 * 3000);
  expect(finalScore(true)).toBe(10 + 5000 + 2 * 20 + 2 * 3000);
});

test('every tuning value that Arcade was released with is still accepted, and is either read or ignored', () => {
  const { arcade, classic } = shooter.modes;
  expect(Object.keys({ ...classic.tuning, ...ignoredTuning.classic }).sort()).toEqual(
    Object.keys(arcade.tuning)
      .filter((name) => !ADDED_IN_REVISION_2.includes(name))
      .sort(),
  );
});

test("a stored run may carry Arcade's options, which change nothing and unlock nothing", () => {
  const options = { difficulty: 'hard', start: 'turtle', reached: 8 };
  const [plain, carrying] = [classic(), new Run(shooter, { mode: 'classic', revision: 1, options })];
  for (const run of [plain, carrying]) play(run, 300, { fire: true });
  expect(carrying.checks).toEqual(plain.checks);
  expect(carrying.status.progress).toEqual({ reached: 0 });
});

test('the bot wins even when it reacts a quarter of a second late', () => {
  expect(attemptGoal(bot, { mode: 'classic' }, (run) => botPlayer(run, bot, 15)).reached).toBe(true);
});
