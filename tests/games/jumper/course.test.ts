import { attemptGoal, botPlayer, idlePlayer, Run, seededRandom, TICKS_PER_SECOND } from 'oraksil';
import { expect, test } from 'vitest';
import { tuningOf } from '../../../src/core/play/tuning.ts';
import { buildSection, FIRST_SECTIONS, newPlatform } from '../../../src/games/jumper/arcade/course.ts';
import { ENEMY_TYPES } from '../../../src/games/jumper/arcade/enemies.ts';
import { moveBody, newRabbit, worldWidthOf, wrappedDistance } from '../../../src/games/jumper/arcade/rabbit.ts';
import { art } from '../../../src/games/jumper/art/index.ts';
import { NARROWEST } from '../../../src/games/jumper/art/platforms.ts';
import { bot } from '../../../src/games/jumper/bot.ts';
import * as classic from '../../../src/games/jumper/classic/rules.ts';
import { jumper } from '../../../src/games/jumper/rules.ts';
import { seeds } from '../../support/seeds.ts';

const courseOf = (seed) => (name, n) => seededRandom(seed, name, n);
const classicSection = (course, n) => ({ platforms: classic.buildSection(n, { course }) });
const climbOf = (sectionAt, seed, sections) =>
  Array.from({ length: sections }, (_, n) => sectionAt(courseOf(seed), n).platforms).flat();
const middleOf = (platform) => platform.x + platform.width / 2;

/** Whether a held jump, from a standstill just inside the nearer end of one platform, gets onto the next. */
function canReach(from, to, move, tuning) {
  const worldWidth = worldWidthOf(tuning);
  const gap = wrappedDistance(middleOf(from), middleOf(to), worldWidth);
  const rabbit = newRabbit({
    x: middleOf(from) + Math.sign(gap) * Math.min(Math.abs(gap), from.width / 2 - 10),
    y: from.y,
  });
  for (let tick = 0; tick < 80; tick++) {
    const off = wrappedDistance(rabbit.x, middleOf(to), worldWidth);
    const intent = { steer: Math.abs(off) > 12 ? Math.sign(off) : 0, jumpPressed: tick === 0, jumpHeld: true };
    if (move(rabbit, intent, [to], tuning).floor) return true;
  }
  return false;
}

test.each([
  ['arcade', buildSection, moveBody],
  ['classic', classicSection, classic.moveBody],
])('in %s the next platform is always one plain jump away', (mode, sectionAt, move) => {
  const tuning = tuningOf(jumper.modes[mode].tuning);
  for (const seed of seeds(30)) {
    const platforms = [newPlatform('ground', 0, 0, 480), ...climbOf(sectionAt, seed, 60)];
    const unreachable = platforms
      .slice(1)
      .filter((platform, index) => !canReach(platforms[index], platform, move, tuning));
    expect(unreachable, `seed ${seed}`).toEqual([]);
  }
});

test('a platform that vanishes or throws is followed by one that stays, and all are on screen', () => {
  for (const seed of seeds(30)) {
    const platforms = climbOf(buildSection, seed, 60);
    const afterVanishing = platforms
      .slice(1)
      .filter((_, index) => /crumbling|blinking|spring/.test(platforms[index].kind));
    expect(new Set(afterVanishing.map(({ kind }) => kind))).toEqual(new Set(['solid']));
    expect(platforms.filter(({ x, width, range }) => x - range < 0 || x + width + range > 480)).toEqual([]);
  }
});

test('every width of platform has a picture', () => {
  const platforms = seeds(30).flatMap((seed) => [
    ...climbOf(buildSection, seed, 60),
    ...climbOf(classicSection, seed, 20),
  ]);
  const frames = { solid: art.tiles, moving: art.plank, crumbling: art.bricks, blinking: art.starlight };
  const drawn = platforms.filter(({ kind }) => kind !== 'spring');
  expect(drawn.filter(({ kind = 'solid', width }) => !frames[kind][width / 16 - NARROWEST])).toEqual([]);
});

test('each kind of platform first appears alone, in a section of its own', () => {
  for (const seed of seeds(30)) {
    const kinds = Array.from(
      { length: 12 },
      (_, n) => new Set(buildSection(courseOf(seed), n).platforms.map(({ kind }) => kind)),
    );
    for (const [kind, first] of Object.entries(FIRST_SECTIONS)) {
      expect(kinds.findIndex((section) => section.has(kind))).toBe(first);
      expect(kinds[first]).toEqual(new Set(['solid', kind]));
    }
  }
});

test('no flying enemy comes near a rabbit that stands on a platform', () => {
  for (const seed of seeds(30)) {
    for (let n = 0; n < 60; n++) {
      const { platforms, enemies } = buildSection(courseOf(seed), n);
      for (const { kind, y } of enemies.filter(({ kind }) => kind !== 'toad')) {
        const reach = ENEMY_TYPES[kind].mask.height / 2 + ENEMY_TYPES[kind].bob;
        expect(platforms.filter((platform) => y + reach > platform.y - 40 && y - reach < platform.y)).toEqual([]);
      }
    }
  }
});

test('every section has a rice cake', () => {
  for (const seed of seeds(30)) {
    for (let n = 0; n < 60; n++) expect(buildSection(courseOf(seed), n).pickups[0].kind).toBe('cake');
  }
});

test.each(['arcade', 'classic'])('in %s one seed gives the same platforms however it is played', (mode) => {
  const seenBy = (seed, reaction, waitTicks) => {
    const run = new Run(jumper, { mode, seed, tuning: { hearts: 9, safeTicks: 600 } });
    for (let tick = 0; tick < waitTicks; tick++) run.step({ fire: tick % 2 === 0 });
    const player = botPlayer(run, bot, reaction);
    const seen = new Map();
    while (seen.size < 40 && !run.over) {
      run.step(...player());
      for (const { kind, x, origin = x, y, width, range, phase } of run.state.platforms)
        seen.set(y, [kind, origin, y, width, range, phase]);
    }
    return [...seen.values()].slice(0, 40);
  };
  const first = seenBy(7, 0, 0);
  expect(first).toHaveLength(40);
  expect(seenBy(7, 15, 400)).toEqual(first);
  expect(seenBy(8, 0, 0)).not.toEqual(first);
});

test.each(['arcade', 'classic'])('in %s the check fails with a weak jump or an idle player', (mode) => {
  expect(attemptGoal(bot, { mode, seed: 1, tuning: { jumpSpeed: 11 } }).reached).toBe(false);
  expect(attemptGoal(bot, { mode, seed: 1 }, idlePlayer).reached).toBe(false);
});

test('an hour of climbing leaves the state small, and a jump the same to the last bit', () => {
  const run = new Run(jumper, { seed: 3 });
  const jumpFromHere = () => {
    const { rabbit } = run.state;
    const start = { x: 240, y: Math.round(rabbit.y) };
    Object.assign(rabbit, start, { vx: 0, vy: 0, grounded: true });
    Object.assign(run.state, { enemies: [], platforms: [] });
    return Array.from({ length: 30 }, () => {
      run.step({ jump: true, right: true });
      return [rabbit.x - start.x, rabbit.y - start.y];
    });
  };
  const first = jumpFromHere();
  let largest = 0;
  // Nobody lasts an hour, so the rabbit is moved up and kept safe, faster than the bot climbs.
  while (run.now < 3600 * TICKS_PER_SECOND) {
    Object.assign(run.state.rabbit, { y: run.state.rabbit.y - 6, vy: 0, safeTicks: 99 });
    run.step({ fire: true });
    if (run.now % 100 === 0) largest = Math.max(largest, JSON.stringify(run.state).length);
  }
  expect(run.state.height).toBeGreaterThan(900_000);
  expect(largest).toBeLessThan(8000);
  expect(jumpFromHere()).toEqual(first);
});
