import { botPlayer, Run, seededRandom, TICKS_PER_SECOND } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { tuningOf } from '../../../src/core/play/tuning.ts';
import { copySight } from '../../../src/games/runner/arcade/bot/sight.ts';
import { simulate } from '../../../src/games/runner/arcade/bot/simulation.ts';
import { bot } from '../../../src/games/runner/arcade/bot.ts';
import { seasonChains } from '../../../src/games/runner/arcade/chains.ts';
import { newChild } from '../../../src/games/runner/arcade/child.ts';
import { columnAt, newColumn } from '../../../src/games/runner/arcade/columns.ts';
import { canTake } from '../../../src/games/runner/arcade/pickups.ts';
import { makePiece } from '../../../src/games/runner/arcade/pieces.ts';
import { game } from '../../../src/games/runner/arcade/rules.ts';
import { TUNING } from '../../../src/games/runner/arcade/tuning.ts';
import { arcade1 } from '../../../src/games/runner/retired/arcade-1.ts';
import { seeds } from '../../support/seeds.ts';

const tuning = tuningOf(TUNING);
const piecesOf = (seed, count, landTuning = tuning) =>
  Array.from({ length: count }, (_, n) =>
    makePiece({ tuning: landTuning, course: (name, piece) => seededRandom(seed, name, piece) }, n, 0),
  );

/** Runs a piece, acting at the tick of each window that `choose` picks. Gives what went wrong, and the pickups left. */
function runThrough(piece, phase, choose) {
  const { columns, takeOffs } = piece;
  const child = newChild({ x: phase * columns[0].speed, y: columns[0].y }, columns[0].speed);
  const scene = copySight({ now: 0, child, jumpHeld: false, land: columns });
  const ahead = [...takeOffs];
  let { pickups } = piece;
  let [action, heldFor, slideTo] = [undefined, 0, 0];
  while (scene.child.x < columns.at(-1).x + 25) {
    const [next] = ahead;
    if (next && scene.child.x >= next.from + choose(Math.round((next.to - next.from) / next.speed)) * next.speed) {
      if ((scene.child.coyote === 0 && !scene.child.grounded) || scene.child.speed !== next.speed)
        return { trouble: `not ready at ${next.from}` };
      [action, heldFor, slideTo] = [ahead.shift().action, 0, next.to + 2 * next.speed + 80];
    }
    const buttons = { jump: action === 'jump' && heldFor < 25, slide: action === 'slide' && scene.child.x < slideTo };
    heldFor++;
    const trouble = simulate(scene, buttons, tuning);
    // Coyote time dips a little below the lowest ground, which the bot would call a fall.
    if (trouble && !(trouble === 'pit' && scene.child.y < 610)) return { trouble: `${trouble} at ${scene.child.x}` };
    pickups = pickups.filter((pickup) => !canTake(scene.child, pickup));
  }
  return { trouble: undefined, pickups };
}

describe('Arcade', () => {
  test.each([
    [1, 8, 8, arcade1],
    [2, 5, 2, game],
  ])(
    'in revision %i a window is %i ticks or more for a year, then %i, and any tick of it leads on',
    (_, first, last, { modes }) => {
      for (const seed of seeds(8)) {
        const random = seededRandom(seed, 'test');
        for (const [n, piece] of piecesOf(seed, 80, tuningOf(modes.arcade.tuning)).entries()) {
          const shortest = Math.min(...piece.takeOffs.map(({ from, to, speed }) => (to - from) / speed));
          expect(shortest).toBeGreaterThan((piece.columns[0].season < 4 ? first : last) - 1e-9);
          for (const choose of [() => 0, (ticks) => ticks - 1, (ticks) => random.pick([0, ticks - 1, ticks >> 1])]) {
            expect(runThrough(piece, random.next(), choose).trouble, `seed ${seed}, piece ${n}`).toBeUndefined();
          }
        }
      }
    },
  );

  test('persimmons follow the good line, and golden ones lie off it', () => {
    const pieces = seeds(4).flatMap((seed) => piecesOf(seed, 32));
    const left = pieces.flatMap((piece) => runThrough(piece, 0, (ticks) => (ticks - 1) / 2).pickups);
    const shareLeft = (kind) =>
      left.filter((pickup) => pickup.kind === kind).length /
      pieces.flatMap(({ pickups }) => pickups).filter((pickup) => pickup.kind === kind).length;
    expect(shareLeft('persimmon')).toBeLessThan(0.02);
    expect(shareLeft('golden')).toBeGreaterThan(0.5);
  });

  test('a golden persimmon is taken by a jump from the very edge, which is safe', () => {
    for (const piece of seeds(4).flatMap((seed) => piecesOf(seed, 32))) {
      for (const golden of piece.pickups.filter(({ kind }) => kind === 'golden')) {
        const before = piece.takeOffs.findLast(({ from }) => from < golden.x);
        const from = golden.x - 28 * before.speed;
        const takeOffs = piece.takeOffs.map((each) => (each === before ? { ...each, from } : each));
        const { trouble, pickups } = runThrough({ ...piece, takeOffs }, 0, () => 0);
        expect([trouble, pickups?.includes(golden)]).toEqual([undefined, false]);
      }
    }
  });

  test('pieces meet on level ground, and the speed rises gently to a limit', () => {
    for (const seed of seeds(8)) {
      const pieces = piecesOf(seed, 80).map(({ columns }) => columns);
      for (const [n, columns] of pieces.slice(1).entries()) {
        expect(columns[0].depth).toBe(pieces[n].at(-1).depth);
        expect(columns[0].speed / pieces[n][0].speed).toBeLessThan(1.02);
      }
      expect([pieces[0][0].speed, pieces[79][0].speed]).toEqual([8, 14]);
    }
  });

  test('each season has its own matrix, and brings one new thing', () => {
    expect(new Set(seasonChains.map((chain) => chain.chance(20, 12) + chain.chance(16, 16))).size).toBe(4);
    const columns = seeds(8).flatMap((seed) => piecesOf(seed, 32).flatMap((piece) => piece.columns));
    const firstSeasonOf = (thing) =>
      Math.min(
        ...columns.filter(({ feature, surface }) => feature === thing || surface === thing).map(({ season }) => season),
      );
    expect(['branch', 'ledge', 'spring', 'ice'].map(firstSeasonOf)).toEqual([0, 1, 2, 3]);
  });

  test('one seed gives the same land however it is played', () => {
    const seenBy = (seed, delay, reaction) => {
      const run = new Run(game, { seed });
      for (let tick = 0; tick < delay; tick++) run.step({ toss: true, jump: tick % 40 < 9 });
      const player = botPlayer(run, bot, reaction);
      const seen = new Map();
      while (seen.size < 300 && !run.over) {
        run.step(...player());
        for (const { x, depth, surface, feature } of run.state.land) seen.set(x, [x, depth, surface, feature]);
      }
      return [...seen.values()].slice(0, 300);
    };
    const first = seenBy(7, 0, 0);
    expect(first).toHaveLength(300);
    expect(seenBy(7, 90, 15)).toEqual(first);
    expect(seenBy(8, 0, 0)).not.toEqual(first);
  });

  test('an hour of running leaves the state small, and a jump the same to the last bit', () => {
    const run = new Run(game, { seed: 3 });
    const jumpFromHere = () => {
      const { child, land } = run.state;
      for (const column of land) Object.assign(column, newColumn(column.x / 50, 0, 9.3));
      Object.assign(child, { y: 600, speed: 9.3, grounded: true });
      const start = child.x;
      return Array.from({ length: 30 }, () => {
        run.step({ jump: true });
        return [child.x - start, child.y];
      });
    };
    const first = jumpFromHere();
    let largest = 0;
    // Nobody lasts an hour, so the child is carried above it all at top speed.
    while (run.now < 3600 * TICKS_PER_SECOND && !run.over) {
      Object.assign(run.state.child, { y: 100, vy: 0, speed: 13, stumbleTicksLeft: 9 });
      run.step({});
      if (run.now % 100 === 0) largest = Math.max(largest, JSON.stringify(run.state).length);
    }
    expect(run.state.child.x).toBeGreaterThan(2_700_000);
    expect(columnAt(run.state.land, run.state.child.x + 800)).toBeDefined();
    expect(largest).toBeLessThan(40_000);
    expect(jumpFromHere()).toEqual(first);
  });
});
