import { attemptGoal, botPlayer, idlePlayer, Run, seededRandom, TICKS_PER_SECOND } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { tuningOf } from '../../../src/core/play/tuning.ts';
import { advance } from '../../../src/games/runner/bot/forecast.ts';
import { copySight } from '../../../src/games/runner/bot/sight.ts';
import { bot } from '../../../src/games/runner/bot.ts';
import { run as gait, newChild } from '../../../src/games/runner/child.ts';
import { columnAt, newColumn } from '../../../src/games/runner/columns.ts';
import { drawMap, repairMap } from '../../../src/games/runner/map.ts';
import { seasonChains } from '../../../src/games/runner/matrices.ts';
import { makePiece } from '../../../src/games/runner/pieces.ts';
import { runner } from '../../../src/games/runner/rules.ts';
import { canTake } from '../../../src/games/runner/treats.ts';
import { arcade } from '../../../src/games/runner/tuning.ts';
import { seeds } from '../../support/seeds.ts';

const tuning = tuningOf(arcade);
const pieceOf = (seed, n) => makePiece({ tuning, course: (name, piece) => seededRandom(seed, name, piece) }, n, 0);
const piecesOf = (seed, count) => Array.from({ length: count }, (_, n) => pieceOf(seed, n));

describe('Classic', () => {
  test('the whole map is there at the start, with solid, clear ends', () => {
    for (const seed of seeds(100)) {
      const { land } = new Run(runner, { mode: 'classic', seed }).state;
      expect(land).toHaveLength(200);
      const ends = [...land.slice(0, 5), ...land.slice(-5)];
      expect(ends.filter(({ depth, feature }) => depth < 0 || feature === 'spike')).toEqual([]);
    }
  });

  test('a run of spikes is cut to four', () => {
    const land = Array.from({ length: 20 }, (_, index) => ({ ...newColumn(index, 0), feature: 'spike' }));
    repairMap(land);
    expect(land.map(({ feature }) => (feature === 'spike' ? '^' : '-')).join('')).toBe('-----^^^^-^^^^------');
  });

  test('the repair leaves the middle of the map as it was drawn', () => {
    for (const seed of seeds(20)) {
      const [raw, repaired] = [0, 1].map(() => drawMap(200, 0, seededRandom(seed), seededRandom(seed, 'spikes')));
      repairMap(repaired);
      expect(repaired.slice(6, -6)).toEqual(raw.slice(6, -6));
    }
  });
});

/** Runs a piece, acting at the tick of each window that `choose` picks. Gives what went wrong, and the treats left. */
function runThrough(piece, phase, choose) {
  const { columns, takeOffs } = piece;
  const child = newChild({ x: phase * columns[0].pace, y: columns[0].y }, columns[0].pace);
  const scene = copySight({ clock: 0, child, jumpHeld: false, land: columns });
  const ahead = [...takeOffs];
  let { treats } = piece;
  let [action, heldFor, slideTo] = [undefined, 0, 0];
  while (scene.child.x < columns.at(-1).x + 25) {
    const [next] = ahead;
    if (next && scene.child.x >= next.from + choose(Math.round((next.to - next.from) / next.speed)) * next.speed) {
      if ((scene.child.coyote === 0 && !scene.child.grounded) || scene.child.pace !== next.speed)
        return { trouble: `not ready at ${next.from}` };
      [action, heldFor, slideTo] = [ahead.shift().action, 0, next.to + 2 * next.speed + 80];
    }
    const moves = { jump: action === 'jump' && heldFor < 25, slide: action === 'slide' && scene.child.x < slideTo };
    heldFor++;
    const trouble = advance(scene, moves, gait, tuning);
    // Coyote time dips a little below the lowest ground, which the bot would call a fall.
    if (trouble && !(trouble === 'pit' && scene.child.y < 610)) return { trouble: `${trouble} at ${scene.child.x}` };
    treats = treats.filter((treat) => !canTake(scene.child, treat));
  }
  return { trouble: undefined, treats };
}

describe('Arcade', () => {
  test('every obstacle has a window of 8 ticks or more, and any tick of it leads on to the next', () => {
    for (const seed of seeds(8)) {
      const random = seededRandom(seed, 'test');
      for (const [n, piece] of piecesOf(seed, 80).entries()) {
        const shortest = Math.min(...piece.takeOffs.map(({ from, to, speed }) => (to - from) / speed));
        expect(shortest).toBeGreaterThan(8 - 1e-9);
        for (const choose of [() => 0, (ticks) => ticks - 1, (ticks) => random.pick([0, ticks - 1, ticks >> 1])]) {
          expect(runThrough(piece, random.next(), choose).trouble, `seed ${seed}, piece ${n}`).toBeUndefined();
        }
      }
    }
  });

  test('persimmons trace the good line, and golden ones lie off it', () => {
    const pieces = seeds(4).flatMap((seed) => piecesOf(seed, 32));
    const left = pieces.flatMap((piece) => runThrough(piece, 0, (ticks) => (ticks - 1) / 2).treats);
    const shareLeft = (kind) =>
      left.filter((treat) => treat.kind === kind).length /
      pieces.flatMap(({ treats }) => treats).filter((treat) => treat.kind === kind).length;
    expect(shareLeft('persimmon')).toBeLessThan(0.02);
    expect(shareLeft('golden')).toBeGreaterThan(0.5);
  });

  test('a golden persimmon is taken by a jump from the brink, which is safe', () => {
    for (const piece of seeds(4).flatMap((seed) => piecesOf(seed, 32))) {
      for (const golden of piece.treats.filter(({ kind }) => kind === 'golden')) {
        const before = piece.takeOffs.findLast(({ from }) => from < golden.x);
        const from = golden.x - 28 * before.speed;
        const takeOffs = piece.takeOffs.map((each) => (each === before ? { ...each, from } : each));
        const { trouble, treats } = runThrough({ ...piece, takeOffs }, 0, () => 0);
        expect([trouble, treats?.includes(golden)]).toEqual([undefined, false]);
      }
    }
  });

  test('pieces meet on level ground, and the pace rises gently to a limit', () => {
    for (const seed of seeds(8)) {
      const pieces = piecesOf(seed, 80).map(({ columns }) => columns);
      for (const [n, columns] of pieces.slice(1).entries()) {
        expect(columns[0].depth).toBe(pieces[n].at(-1).depth);
        expect(columns[0].pace / pieces[n][0].pace).toBeLessThan(1.02);
      }
      expect([pieces[0][0].pace, pieces[79][0].pace]).toEqual([8, 14]);
    }
  });

  test('each season has its own matrix, and brings one new thing', () => {
    expect(new Set(seasonChains.map((chain) => chain.chance(20, 12) + chain.chance(16, 16))).size).toBe(4);
    const columns = seeds(8).flatMap((seed) => piecesOf(seed, 32).flatMap((piece) => piece.columns));
    const debutOf = (thing) =>
      Math.min(
        ...columns.filter(({ feature, surface }) => feature === thing || surface === thing).map(({ season }) => season),
      );
    expect(['branch', 'ledge', 'spring', 'ice'].map(debutOf)).toEqual([0, 1, 2, 3]);
  });

  test('one seed gives the same land however it is played', () => {
    const seenBy = (seed, dawdle, reaction) => {
      const run = new Run(runner, { seed });
      for (let tick = 0; tick < dawdle; tick++) run.step({ toss: true, jump: tick % 40 < 9 });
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
    const run = new Run(runner, { seed: 3 });
    const jumpFromHere = () => {
      const { child, land } = run.state;
      for (const column of land) Object.assign(column, newColumn(column.x / 50, 0, 9.3));
      Object.assign(child, { y: 600, pace: 9.3, grounded: true });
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
      Object.assign(run.state.child, { y: 100, vy: 0, pace: 13, stumble: 9 });
      run.step({});
      if (run.now % 100 === 0) largest = Math.max(largest, JSON.stringify(run.state).length);
    }
    expect(run.state.child.x).toBeGreaterThan(2_700_000);
    expect(columnAt(run.state.land, run.state.child.x + 800)).toBeDefined();
    expect(largest).toBeLessThan(40_000);
    expect(jumpFromHere()).toEqual(first);
  });
});

test.each(['arcade', 'classic'])('in %s the check fails with a weak jump or an idle player', (mode) => {
  expect(attemptGoal(bot, { mode, seed: 1, tuning: { jumpSpeed: 12 } }).reached).toBe(false);
  expect(attemptGoal(bot, { mode, seed: 1 }, idlePlayer).reached).toBe(false);
});
