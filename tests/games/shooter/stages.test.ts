import { attemptGoal, botPlayer, idlePlayer, playOut } from 'oraksil';
import { addBullet } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { BOSSES } from '../../../src/games/shooter/arcade/bosses.ts';
import { isInPlay } from '../../../src/games/shooter/arcade/bounds.ts';
import { SECTIONS } from '../../../src/games/shooter/arcade/sections.ts';
import { STARTS } from '../../../src/games/shooter/arcade/state.ts';
import { bot } from '../../../src/games/shooter/bot.ts';
import { play } from '../../support/runs.ts';
import { seeds } from '../../support/seeds.ts';
import { newRun, shielded } from './scenes.ts';

test('each stage has waves, a mid-boss, more waves and a boss of three or more phases', () => {
  const shapes = [0, 1, 2].map((stage) =>
    SECTIONS.filter((section) => section.stage === stage).map((section) =>
      section.waves ? 'waves' : BOSSES[section.boss].phases.length >= 3 ? 'boss' : 'mid',
    ),
  );
  expect(shapes).toEqual(Array(3).fill(['waves', 'mid', 'waves', 'boss']));
});

test.each(seeds(1))(
  'every enemy enters from off screen, is seen for 30 ticks before it fires, and leaves: seed %i',
  (seed) => {
    for (const [section, { waves }] of SECTIONS.entries()) {
      if (!waves) continue;
      const run = shielded(newRun({ seed }));
      run.state.section = section;
      const ticksSeen = new Map();
      const faults = [];
      while (run.state.section === section && run.now < 4000) {
        run.step();
        for (const enemy of run.state.enemies) {
          if (!ticksSeen.has(enemy) && isInPlay(enemy, run.state.top)) faults.push(`${enemy.kind} appeared on screen`);
          ticksSeen.set(enemy, (ticksSeen.get(enemy) ?? 0) + Number(isInPlay(enemy, run.state.top)));
          if (enemy.gun?.age > 0 && ticksSeen.get(enemy) <= 30) faults.push(`${enemy.kind} fired unseen`);
        }
      }
      expect(faults).toEqual([]);
      expect(run.state.section).toBe(section + 1);
      expect(Math.min(...ticksSeen.values())).toBeGreaterThan(60);
    }
  },
);

test('an enemy cannot crash into the crane until it has been on screen for 30 ticks', () => {
  const run = newRun();
  play(run, 131);
  const [leader] = run.state.enemies;
  while (run.state.hits === 0 && run.now < 400) {
    Object.assign(run.state.cranes[0], { x: leader.x, y: leader.y });
    run.step();
  }
  expect(leader.ticksOnScreen).toBe(31);
});

test('a leader that carries a power-up scores and drops it when it is shot down', () => {
  const run = shielded(newRun());
  play(run, 430);
  const leader = run.state.enemies.find(({ carriesPowerUp }) => carriesPowerUp);
  for (let count = 0; count < leader.health; count++) addBullet(run.state.cranes[0].shots, leader, { x: 0, y: 0 });
  expect(play(run, 1)).toContain('destroyed');
  expect(run.state).toMatchObject({ score: 100, pickups: [{ kind: 'power' }] });
});

test('one seed sends the same waves however it is played, and another seed sends others', () => {
  const waves = (seed, createPlayer) => {
    const run = shielded(newRun({ seed }));
    const sent = new Map();
    playOut(run, createPlayer(run), 2000, ({ enemies }) => {
      for (const enemy of enemies)
        if (!sent.has(enemy)) sent.set(enemy, `${run.now} ${enemy.kind} ${enemy.route} ${enemy.x}`);
      return false;
    });
    return [...sent.values()];
  };
  const idle = waves(5, idlePlayer);
  expect(waves(5, (run) => botPlayer(run, bot))).toEqual(idle);
  expect(waves(6, idlePlayer)).not.toEqual(idle);
});

test.each([...STARTS.entries()])('practice start %i, %s, begins there and is safe for two seconds', (index, start) => {
  const run = newRun({ options: { start, difficulty: 'hard' } });
  play(run, 120);
  expect(run.state.boss?.name ?? `stage${SECTIONS[run.state.section].stage + 1}`).toBe(start);
  expect([run.state.bullets.fired, run.status.progress.reached]).toEqual([0, index]);
});

test('a whole run unlocks each start in turn, in stages of two and a half to four minutes', () => {
  const run = newRun();
  const unlocked = new Map();
  playOut(run, botPlayer(run, bot), 60_000, () => {
    if (!unlocked.has(run.status.progress.reached)) unlocked.set(run.status.progress.reached, run.now);
    return false;
  });
  expect(run.status.outcome).toBe('won');
  expect([...unlocked.keys()]).toEqual([...STARTS.keys()]);
  const ends = [0, unlocked.get(3), unlocked.get(6), run.now];
  for (const stage of [0, 1, 2]) expect(Math.abs((ends[stage + 1] - ends[stage]) / 3600 - 3.25)).toBeLessThan(0.75);
});

test('the bot destroys the Classic boss, and an idle player loses both modes', () => {
  expect(attemptGoal(bot, { mode: 'classic' }).reached).toBe(true);
  for (const mode of ['classic', 'arcade'])
    expect(attemptGoal(bot, { mode }, idlePlayer).run.status.outcome).toBe('lost');
});
