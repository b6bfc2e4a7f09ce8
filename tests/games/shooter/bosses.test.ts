import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openReplay, readReplay, replayOf, seededRandom } from 'oraksil';
import { addBullet, clearSwarm } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { positionOn } from '../../../src/games/shooter/arcade/boss.ts';
import { attackNameOf, BOSSES } from '../../../src/games/shooter/arcade/bosses.ts';
import { isInPlay } from '../../../src/games/shooter/arcade/bounds.ts';
import { shooter } from '../../../src/games/shooter/rules.ts';
import { LOOKS } from '../../../src/games/shooter/sizes.ts';
import { play } from '../../support/runs.ts';
import { seeds } from '../../support/seeds.ts';
import { fight, newRun, PHASES, shielded } from './scenes.ts';

function destroy(run, turret) {
  turret.health = 1;
  addBullet(run.state.cranes[0].shots, positionOn(run.state.boss, turret.offset), { x: 0, y: 0 });
  return play(run, 1);
}

test('a shot in line with a turret flies over the hull to it, and any other hits the hull', () => {
  const run = fight('turtle', 2);
  const { boss } = run.state;
  const [{ shots }] = run.state.cranes;
  for (const aside of [0, 32]) addBullet(shots, { x: boss.x + aside, y: boss.y + 150 }, { x: 0, y: -18 });
  play(run, 12);
  expect(boss.turrets.map(({ health }) => health)).toEqual([60, 60, 60, 60, 60, 59]);
  expect(boss.health).toBe(boss.fullHealth - 1);
});

test.each(PHASES.filter(({ boss }) => BOSSES[boss].mounts.length > 0))(
  'each turret lost changes the pattern of $attack',
  ({ boss, phase }) => {
    const firedAfter = (losses) => {
      const run = shielded(fight(boss, phase));
      for (const turret of run.state.boss.turrets.slice(0, losses))
        expect(destroy(run, turret)).toContain('turretLost');
      play(run, 500 - losses);
      return `${run.state.bullets.fired} ${run.state.bullets.look.join('')}`;
    };
    const patterns = Array.from({ length: BOSSES[boss].mounts.length + 1 }, (_, losses) => firedAfter(losses));
    expect(new Set(patterns).size).toBe(patterns.length);
  },
);

test('a lost turret scores, hurts its boss, and its wreck fires another pattern', () => {
  const run = shielded(fight('turtle'));
  const { boss } = run.state;
  for (const turret of boss.turrets) destroy(run, turret);
  expect(boss.health).toBeLessThanOrEqual(boss.fullHealth - 6 * 25);
  expect(run.state.score).toBeGreaterThanOrEqual(6 * 2000);
  clearSwarm(run.state.bullets);
  play(run, 120);
  expect(new Set(run.state.bullets.look.subarray(0, run.state.bullets.count))).toEqual(
    new Set([LOOKS.flame, LOOKS.needle]),
  );
});

test("a phase's end turns every bullet on screen into score, and the next opens with new turrets", () => {
  const run = shielded(fight('crab'));
  const { state } = run;
  destroy(run, state.boss.turrets[0]);
  play(run, 300);
  state.boss.health = 0;
  const { x, y, vx, vy, count } = state.bullets;
  const visible = [...x.subarray(0, count)].filter((_, index) =>
    isInPlay({ x: x[index] + vx[index], y: y[index] + vy[index] }, state.top),
  ).length;
  const before = state.score;
  play(run, 100);
  expect(visible).toBeGreaterThan(50);
  expect(state.bullets.count).toBe(0);
  expect(state.score - before).toBe(20_000 + 30 * 300 + visible * 20);
  play(run, 1);
  expect(state.boss).toMatchObject({ phase: 1, activity: 'fighting', turrets: [{ health: 70 }, { health: 70 }] });
});

test('a bomb hurts the boss, and forfeits the doubled bonus', () => {
  const run = fight('kite');
  play(run, 59, { bomb: true });
  expect(run.state.boss.health).toBeLessThan(run.state.boss.fullHealth);
  run.state.boss.health = 0;
  run.step();
  expect(run.events.find(({ name }) => name === 'phaseBroken').value).toBe(10_000 + 24 * 300);
});

test('a phase that is outlasted ends on time, with no bonus, and a mid-boss leaves a bomb', () => {
  const run = shielded(fight('kite'));
  expect(play(run, 25 * 60 - 1)).not.toContain('phaseOutlasted');
  expect(play(run, 1)).toContain('phaseOutlasted');
  expect(run.state.score).toBeLessThan(100);
  play(run, 130);
  expect(run.state).toMatchObject({ boss: null, pickups: [{ kind: 'bomb' }] });
});

test('a laser is announced for a second before it fires, and hurts only along its own line', () => {
  const hitsWhen = (aside) => {
    const run = fight('ray', 1);
    const until = (isDone) => {
      while (!isDone() && run.now < 400) {
        clearSwarm(run.state.bullets);
        run.step();
      }
      return run.now;
    };
    const announced = until(() => run.state.lasers.length > 0);
    run.state.cranes[0].x += aside;
    return until(() => run.state.hits > 0 || run.state.lasers.length === 0) - announced;
  };
  expect(hitsWhen(0)).toBe(60);
  expect(hitsWhen(20)).toBe(105);
});

test('a boss is harmless while it arrives, and its hull hurts once it fights', () => {
  const run = newRun({ options: { start: 'drum' } });
  Object.assign(run.state.cranes[0], { x: 350, y: 180 });
  expect(play(run, 169)).not.toContain('hit');
  expect(play(run, 1)).toContain('hit');
});

test.each(PHASES)('$attack fires more on each difficulty', ({ boss, phase }) => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((difficulty) => {
    const run = shielded(fight(boss, phase, difficulty));
    play(run, 600);
    return run.state.bullets.fired;
  });
  expect(normal).toBeGreaterThan(easy * 1.15);
  expect(hard).toBeGreaterThan(normal * 1.15);
});

const EDGES = [
  [16, 100],
  [684, 100],
  [16, 784],
  [684, 784],
  [350, 784],
  [350, 100],
];

test.each(PHASES)('$attack cannot be sat out in one spot, firing or not', ({ boss, phase }) => {
  const random = seededRandom(1, boss, phase);
  const spots = [...EDGES, ...seeds(4).map(() => [random.int(16, 684), random.int(100, 784)])];
  for (const [index, [x, y]] of spots.entries()) {
    for (const [turn, difficulty] of ['easy', 'normal', 'hard'].entries()) {
      const run = fight(boss, phase, difficulty, index);
      Object.assign(run.state.cranes[0], { x, y });
      while (run.state.hits === 0 && run.state.boss.activity === 'fighting')
        run.step({ fire: (index + turn) % 2 === 0 });
      expect(run.state.hits, `at ${x}, ${y} on ${difficulty}`).toBe(1);
    }
  }
});

test.each([1, 2])(
  'in revision %i every phase, on Hard, has recorded runs that break it and outlast it with no hit and no bomb',
  (revision) => {
    const folder = join(import.meta.dirname, '../../fixtures/shooter');
    const survived = [];
    for (const name of readdirSync(folder)) {
      const replay = readReplay(readFileSync(join(folder, name), 'utf8'));
      if (replay.conditions.revision !== revision) continue;
      const run = openReplay(shooter, replay);
      expect(run.conditions).toMatchObject({ mode: 'arcade', options: { difficulty: 'hard' } });
      expect(run.conditions.tuning).toEqual({});
      for (let attack = ''; run.advance(); attack = run.state.boss ? attackNameOf(run.state.boss) : '') {
        for (const event of run.events) if (event.name.startsWith('phase')) survived.push(`${attack} ${event.name}`);
      }
      // Its result and the check value of every second are as recorded.
      expect(replayOf(run), name).toEqual(replay);
      expect(run.state, name).toMatchObject({ hits: 0, bombsUsed: 0 });
    }
    expect(survived.sort()).toEqual(
      PHASES.flatMap(({ attack }) => [`${attack} phaseBroken`, `${attack} phaseOutlasted`]).sort(),
    );
  },
);
