import { botPlayer, playOut } from 'oraksil';
import { addBullet } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { setChain } from '../../../src/games/shooter/arcade/score.ts';
import { bot } from '../../../src/games/shooter/bot.ts';
import { play } from '../../support/runs.ts';
import { fight, newRun, putBullet, shielded } from './scenes.ts';

function withChain(run, chain) {
  setChain(run.state, chain, run.tuning);
  return run;
}

function shootLeader(run) {
  const [leader] = run.state.enemies;
  for (let count = 0; count < leader.health; count++) addBullet(run.state.cranes[0].shots, leader, { x: 0, y: 0 });
  return play(run, 1);
}

test('every fifteenth kill raises the multiplier, which the next kill is scored by', () => {
  const run = withChain(shielded(newRun()), 14);
  play(run, 240);
  expect(shootLeader(run)).toContain('multiplierRaised');
  expect(run.state).toMatchObject({ score: 100, multiplier: 2 });
  shootLeader(run);
  expect(run.state.score).toBe(300);
});

test('each enemy that gets away takes one from the chain', () => {
  const run = withChain(shielded(newRun({ tuning: { flightSpacing: 600 } })), 20);
  play(run, 700);
  expect(run.state).toMatchObject({ enemies: [], chain: 20 - 7, multiplier: 1 });
});

test('a bomb halves the chain, and a lost crane ends it', () => {
  const [bombed, lost] = [withChain(newRun(), 61), withChain(newRun(), 61)];
  play(bombed, 1, { bomb: true });
  putBullet(lost);
  play(lost, 10);
  expect(bombed.state).toMatchObject({ chain: 30, multiplier: 3 });
  expect(lost.state).toMatchObject({ chain: 0, multiplier: 1 });
});

test("a phase's bonus is multiplied, by 20 at most", () => {
  const run = withChain(fight('kite'), 9999);
  run.state.boss.health = 0;
  run.step();
  expect(run.state.score).toBe(20 * (20_000 + 25 * 300));
});

test('the bot scores a fifth more than when it reacts a quarter of a second late', () => {
  const [quick, slow] = [0, 15].map((reaction) => {
    const run = newRun({ seed: 1 });
    playOut(run, botPlayer(run, bot, reaction));
    return run.status.score;
  });
  expect(quick).toBeGreaterThan(slow * 1.2);
});
