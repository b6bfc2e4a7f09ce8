import { modelPlayer, playOut, Run } from 'oraksil';
import { addBullet } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { Scene } from '../../../src/browser/draw/scene.ts';
import { viewOfMode } from '../../../src/browser/view/combine.ts';
import { BOSSES } from '../../../src/games/shooter/arcade/bosses.ts';
import { STARTS } from '../../../src/games/shooter/arcade/state.ts';
import { bot } from '../../../src/games/shooter/bot.ts';
import { shooter } from '../../../src/games/shooter/rules.ts';
import { HEADER_HEIGHT, LOOKS } from '../../../src/games/shooter/sizes.ts';
import { view } from '../../../src/games/shooter/view.ts';
import { play } from '../../support/runs.ts';
import { seeds } from '../../support/seeds.ts';
import { fight, newRun, putBullet, shielded } from './scenes.ts';

const MODES = Object.keys(shooter.modes);
/** Classic has no options. */
const offered = (mode, options) => (mode === 'classic' ? {} : options);

test.each(MODES)('nobody who does nothing loses %s in five seconds, with any options', (mode) => {
  for (const difficulty of ['easy', 'normal', 'hard']) {
    for (const [seed, start] of STARTS.entries()) {
      const run = new Run(shooter, { mode, seed, options: offered(mode, { difficulty, start }) });
      play(run, 300);
      expect(run.state.ending, `${start} on ${difficulty}`).toBeNull();
    }
  }
});

test.each(MODES)('in %s, holding a key into the boss never costs two lives within three seconds', (mode) => {
  const run = new Run(shooter, { mode, options: offered(mode, { start: 'turtle', difficulty: 'hard' }) });
  const livesOf = (state) => state.lives ?? state.crane.lives;
  const up = { move: { x: 0, y: -1 } };
  const lostAt = [];
  while (!run.over) {
    const before = livesOf(run.state);
    run.step(up, up);
    for (let life = livesOf(run.state); life < before; life++) lostAt.push(run.now);
  }
  expect(lostAt).toHaveLength(3);
  expect(Math.min(lostAt[1] - lostAt[0], lostAt[2] - lostAt[1])).toBeGreaterThan(180);
});

test('the crane stays below the header, which is drawn over everything, except in revision 1', () => {
  const highest = (revision) => {
    const run = shielded(newRun({ revision }));
    play(run, 200, { move: { x: 0, y: -1 } });
    const { layers } = new Scene(viewOfMode(view, run.conditions)).draw(run);
    return [run.state.cranes[0].y, layers.header.commands.length > 0];
  };
  expect([highest(2), highest(1)]).toEqual([
    [HEADER_HEIGHT + 16, true],
    [16, false],
  ]);
});

test.each(Object.keys(BOSSES))('no bullet is in the air while the warning of %s shows', (start) => {
  const run = shielded(newRun({ options: { start, difficulty: 'hard' } }));
  const scene = new Scene(viewOfMode(view, run.conditions));
  // The last wave has left this behind.
  putBullet(run, 100);
  const bulletsUnderWarning = [];
  while (run.now < 240) {
    run.step();
    const commands = Object.values(scene.draw(run).layers).flatMap((layer) => layer.commands);
    if (commands.some(({ text }) => text === 'WARNING')) bulletsUnderWarning.push(run.state.bullets.count);
  }
  expect(bulletsUnderWarning.length).toBeGreaterThan(120);
  expect(Math.max(...bulletsUnderWarning)).toBe(0);
  expect(run.state.bullets.count).toBeGreaterThan(0);
});

test('the first mid-boss fires at half its pace, and the second at full pace', () => {
  const ageOfGun = (start) => {
    const run = shielded(fight(start));
    play(run, 100);
    return run.state.boss.gun.age;
  };
  expect([ageOfGun('kite'), ageOfGun('drum')]).toEqual([50, 100]);
});

test.each(seeds(3))('on Easy, the novice model reaches the King Crab: seed %i', (seed) => {
  const run = newRun({ seed, options: { difficulty: 'easy' } });
  playOut(run, modelPlayer(run, bot, 'novice'), undefined, ({ boss }) => boss?.name === 'crab');
  expect(run.state.boss?.name).toBe('crab');
});

test('the bot names what hit the crane', () => {
  const causeIn = (run, look, speed) => {
    addBullet(run.state.bullets, run.state.cranes[0], { x: 0, y: speed }, look);
    run.step();
    return run.events.flatMap((event) => bot.causeOf(event, run.state) ?? []);
  };
  expect(causeIn(newRun(), LOOKS.pellet, 3.2)).toEqual(["a ray kite's shot"]);
  expect(causeIn(newRun(), LOOKS.pellet, 2.2)).toEqual(["a gunboat's ring"]);
  expect(causeIn(fight('crab', 2), LOOKS.petal, 2)).toEqual(['the spring tide attack']);
});
