import { attemptGoal, botPlayer, idlePlayer, Run, seededRandom, TICKS_PER_SECOND } from 'oraksil';
import { expect, test } from 'vitest';
import { tuningOf } from '../../../src/core/play/tuning.ts';
import { art } from '../../../src/games/jumper/art/index.ts';
import { NARROWEST } from '../../../src/games/jumper/art/ledges.ts';
import { bot } from '../../../src/games/jumper/bot.ts';
import { DEBUTS, livelyFlight, newLedge, plainFlight } from '../../../src/games/jumper/course.ts';
import { SPECIES } from '../../../src/games/jumper/enemies.ts';
import { across, hop, lapWidth, newRabbit } from '../../../src/games/jumper/rabbit.ts';
import { jumper } from '../../../src/games/jumper/rules.ts';
import { arcade, classic } from '../../../src/games/jumper/tuning.ts';
import { seeds } from '../../support/seeds.ts';

const courseOf = (seed) => (name, n) => seededRandom(seed, name, n);
const climbOf = (flightAt, seed, flights) =>
  Array.from({ length: flights }, (_, n) => flightAt(courseOf(seed), n).ledges).flat();
const middleOf = (ledge) => ledge.x + ledge.width / 2;

/** Whether a held jump, from a standstill just inside the nearer end of one platform, gets onto the next. */
function canReach(from, to, tuning) {
  const lap = lapWidth(tuning);
  const gap = across(middleOf(from), middleOf(to), lap);
  const rabbit = newRabbit({
    x: middleOf(from) + Math.sign(gap) * Math.min(Math.abs(gap), from.width / 2 - 10),
    y: from.y,
  });
  for (let tick = 0; tick < 80; tick++) {
    const off = across(rabbit.x, middleOf(to), lap);
    const intent = { steer: Math.abs(off) > 12 ? Math.sign(off) : 0, jumpPressed: tick === 0, jumpHeld: true };
    if (hop(rabbit, intent, [to], tuning).floor) return true;
  }
  return false;
}

test.each([
  ['arcade', livelyFlight, arcade],
  ['classic', plainFlight, classic],
])('in %s the next platform is always one plain jump away', (_, flightAt, table) => {
  const tuning = tuningOf(table);
  for (const seed of seeds(30)) {
    const ledges = [newLedge('ground', 0, 0, 480), ...climbOf(flightAt, seed, 60)];
    const unreachable = ledges.slice(1).filter((ledge, index) => !canReach(ledges[index], ledge, tuning));
    expect(unreachable, `seed ${seed}`).toEqual([]);
  }
});

test('a platform that vanishes or throws is followed by one that stays, and all are on screen', () => {
  for (const seed of seeds(30)) {
    const ledges = climbOf(livelyFlight, seed, 60);
    const afterFleeting = ledges.slice(1).filter((_, index) => /crumbling|blinking|spring/.test(ledges[index].kind));
    expect(new Set(afterFleeting.map(({ kind }) => kind))).toEqual(new Set(['solid']));
    expect(ledges.filter(({ x, width, swing }) => x - swing < 0 || x + width + swing > 480)).toEqual([]);
  }
});

test('every width of platform has a picture', () => {
  const ledges = seeds(30).flatMap((seed) => [...climbOf(livelyFlight, seed, 60), ...climbOf(plainFlight, seed, 20)]);
  const frames = { solid: art.tiles, moving: art.plank, crumbling: art.bricks, blinking: art.starlight };
  const drawn = ledges.filter(({ kind }) => kind !== 'spring');
  expect(drawn.filter(({ kind, width }) => !frames[kind][width / 16 - NARROWEST])).toEqual([]);
});

test('each kind of platform is brought in alone, on a flight of its own', () => {
  for (const seed of seeds(30)) {
    const kinds = Array.from(
      { length: 12 },
      (_, n) => new Set(livelyFlight(courseOf(seed), n).ledges.map(({ kind }) => kind)),
    );
    for (const [kind, debut] of Object.entries(DEBUTS)) {
      expect(kinds.findIndex((flight) => flight.has(kind))).toBe(debut);
      expect(kinds[debut]).toEqual(new Set(['solid', kind]));
    }
  }
});

test('no flier comes near a rabbit that stands on a platform', () => {
  for (const seed of seeds(30)) {
    for (let n = 0; n < 60; n++) {
      const { ledges, enemies } = livelyFlight(courseOf(seed), n);
      for (const { kind, y } of enemies.filter(({ kind }) => kind !== 'toad')) {
        const reach = SPECIES[kind].mask.height / 2 + SPECIES[kind].bob;
        expect(ledges.filter((ledge) => y + reach > ledge.y - 40 && y - reach < ledge.y)).toEqual([]);
      }
    }
  }
});

test('every flight has a rice cake', () => {
  for (const seed of seeds(30)) {
    for (let n = 0; n < 60; n++) expect(livelyFlight(courseOf(seed), n).pickups[0].kind).toBe('cake');
  }
});

test.each(['arcade', 'classic'])('in %s one seed gives the same platforms however it is played', (mode) => {
  const seenBy = (seed, reaction, dawdle) => {
    const run = new Run(jumper, { mode, seed, tuning: { hearts: 9, safeTicks: 600 } });
    for (let tick = 0; tick < dawdle; tick++) run.step({ fire: tick % 2 === 0 });
    const player = botPlayer(run, bot, reaction);
    const seen = new Map();
    while (seen.size < 40 && !run.over) {
      run.step(...player());
      for (const { kind, home, y, width, swing, phase } of run.state.ledges)
        seen.set(y, [kind, home, y, width, swing, phase]);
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
    Object.assign(run.state, { enemies: [], ledges: [] });
    return Array.from({ length: 30 }, () => {
      run.step({ jump: true, right: true });
      return [rabbit.x - start.x, rabbit.y - start.y];
    });
  };
  const first = jumpFromHere();
  let largest = 0;
  // Nobody lasts an hour, so the rabbit is hauled up out of harm's way, faster than the bot climbs.
  while (run.now < 3600 * TICKS_PER_SECOND) {
    Object.assign(run.state.rabbit, { y: run.state.rabbit.y - 6, vy: 0, safeTicks: 99 });
    run.step({ fire: true });
    if (run.now % 100 === 0) largest = Math.max(largest, JSON.stringify(run.state).length);
  }
  expect(run.state.height).toBeGreaterThan(900_000);
  expect(largest).toBeLessThan(8000);
  expect(jumpFromHere()).toEqual(first);
});
