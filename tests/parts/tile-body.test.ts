import fc from 'fast-check';
import { defineGame, Run, rect, standingAt } from 'oraksil';
import { bodyAt, findTiles, setTile, spatialIndex, stepBody, textGrid, tileAt, withChanges } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { SEEDED } from '../support/runs.ts';
import { anyRoom, isBoxInSolid, level } from './worlds.ts';

const FEEL = { gravity: 0.4, jumpSpeed: 6, climbSpeed: 2 };
const SIZE = { width: 10, height: 14 };
const STILL = { steer: 0, jumpPressed: false, jumpHeld: false };
const JUMP = { jumpPressed: true, jumpHeld: true };

/** A body that has settled where it was put, and a function that plays some ticks and gives each one's contact. */
function standing(world, x, y, feel = FEEL) {
  const body = bodyAt({ x, y }, SIZE);
  const play = (ticks, intent = {}, vx = undefined) =>
    Array.from({ length: ticks }, () => {
      if (vx !== undefined) body.vx = vx;
      return stepBody(body, { ...STILL, ...intent }, world, feel);
    });
  play(1);
  return { body, play };
}

describe('tiles', () => {
  test('a body lands on a floor, stops at a wall and a ceiling, and is told which tiles', () => {
    const { body, play } = standing({ tiles: level('#### ...# ####') }, 8, 32);
    expect([play(1, {}, 500)[0].wall, body.x]).toMatchObject([{ column: 3, row: 1, tile: 1 }, 43]);
    expect([play(1, JUMP)[0].ceiling, body.y]).toMatchObject([{ column: 2, row: 0 }, 30]);
    expect(play(9).filter(({ landed }) => landed)).toMatchObject([{ floor: { row: 2 } }]);
  });

  test.each([0.3, 1, 3.7, 9, 16])(
    'at %s pixels a tick it goes over a hill both ways and never leaves the ground',
    (speed) => {
      const tiles = level('.............. ....ab#cd..... ../#######\\... ##############');
      const { body, play } = standing({ tiles }, 8, 48);
      for (const way of [1, -1]) {
        const contacts = play(Math.floor(200 / speed), {}, way * speed);
        expect([contacts.filter(({ floor, wall }) => !floor || wall), body.y]).toEqual([[], 48]);
      }
      expect(body.x).toBeCloseTo(8);
    },
  );

  test('it stands still on a slope, and a slope under a low roof stops it', () => {
    const { body, play } = standing({ tiles: level('..### ../## #####') }, 8, 32);
    expect(play(60, {}, 1).at(-1).wall).toMatchObject({ row: 0 });
    const { x, y } = body;
    play(60, {}, 0);
    expect([body.x, body.y, y]).toEqual([x, y, 30]);
  });

  test('the back of a slope is a wall, and a ledge is fallen from, not followed', () => {
    const { body, play } = standing({ tiles: level('..... #..\\. .####') }, 8, 16);
    const contacts = play(40, {}, 3);
    expect([contacts.some(({ floor }) => !floor), body.x, body.y]).toEqual([true, 43, 32]);
  });

  test.each([
    [4, 48],
    [3, 11],
  ])('with a step height of %s, a 4-pixel step is walked to x = %s', (stepHeight, x) => {
    const { body, play } = standing({ tiles: level('.... ._.. ####') }, 8, 32, { ...FEEL, stepHeight });
    expect([play(20, {}, 2).every(({ floor }) => floor), body.x]).toEqual([true, x]);
  });

  test('a one-way tile is jumped through from below, and dropped through only on request', () => {
    const { body, play } = standing({ tiles: level('. - . #') }, 8, 48);
    play(1, JUMP);
    play(60, { jumpHeld: true });
    expect(body.y).toBe(16);
    play(1, { drop: true });
    play(60, { drop: true });
    expect([body.y, body.grounded]).toEqual([48, true]);
  });

  test('a flipped slope leans the other way', () => {
    const grid = level('... ./. ###');
    const tiles = {
      ...grid,
      tiles: Uint32Array.from(grid.tiles, (id) => (id === grid.ids['/'] ? id + 0x80000000 : id)),
    };
    const { body, play } = standing({ tiles }, 43, 32);
    play(14, {}, -1);
    expect(body).toMatchObject({ x: 29, y: 24 });
  });
});

describe('ladders', () => {
  const tiles = level('... #H# .H. .H. ###');

  test('it climbs, hangs, comes out on top, and goes down through the top to the floor', () => {
    const { body, play } = standing({ tiles }, 24, 64);
    play(5, { climb: -1 });
    play(30);
    expect([body.y, body.climbing]).toEqual([54, true]);
    play(60, { climb: -1 });
    expect(body).toMatchObject({ y: 16, grounded: true, climbing: false });
    play(60, { climb: 1 });
    expect(body).toMatchObject({ y: 64, grounded: true, climbing: false });
  });

  test('a jump lets go, though up is still held, and so does stepping off', () => {
    const { body, play } = standing({ tiles }, 24, 64);
    play(3, { climb: -1 });
    expect(play(1, { ...JUMP, climb: -1 })[0].jumped).toBe(true);
    play(1, { jumpHeld: true, climb: -1 });
    expect([body.climbing, body.vy < -5]).toEqual([false, true]);
    const other = standing({ tiles }, 24, 64);
    other.play(3, { climb: -1 });
    other.play(6, { steer: 1 });
    expect(other.body.climbing).toBe(false);
  });
});

describe.each([
  ['tiles', { tiles: level('...# '.repeat(30)) }],
  ['platforms', [rect(48, 0, 16, 480)]],
])('a wall of %s', (_, world) => {
  const feel = { ...FEEL, acceleration: 0.5, friction: -0.2, wallSlideSpeed: 1, wallJumpSpeed: 3, wallJumpTicks: 8 };

  test('slows a fall while it is pressed against, and can be jumped from once', () => {
    const { body, play } = standing(world, 43, 100, feel);
    play(30, { steer: 1 });
    expect(body.vy).toBe(1);
    expect(play(1, { ...JUMP, steer: 1 })[0].jumped).toBe(true);
    expect(play(7, { ...JUMP, steer: 1 }).some(({ jumped }) => jumped)).toBe(false);
    expect([body.x, body.vy < 0]).toEqual([43 - 8 * 3, true]);
  });

  test('cannot be jumped from unless that is switched on', () => {
    const { play } = standing(world, 43, 100, { ...FEEL, acceleration: 0.5 });
    play(5, { steer: 1 });
    expect(play(1, { ...JUMP, steer: 1 })[0].jumped).toBe(false);
  });
});

describe('lifts', () => {
  test.each([
    [1, true],
    [0, false],
  ])('with a lift share of %s, a jump from a moving lift lands on it again: %s', (liftShare, isCaught) => {
    const lift = { ...rect(0, 100, 20, 8), vx: 2, vy: 0 };
    const { play } = standing([lift], 10, 100, { ...FEEL, liftShare, friction: -0.3 });
    const contacts = Array.from({ length: 50 }, (_, tick) => {
      lift.x += lift.vx;
      return play(1, { jumpPressed: tick === 3, jumpHeld: true })[0];
    });
    expect([contacts[3].jumped, contacts.at(-1).floor === lift]).toEqual([true, isCaught]);
  });

  test.each([
    ['the floor', rect(16, -10, 16, 8), 0, 2, { y: 48 }],
    ['the ceiling', rect(16, 48, 16, 8), 0, -2, { y: 30 }],
    ['a wall', rect(0, 30, 8, 16), 2, 0, { x: 43 }],
  ])('one that presses a body against %s crushes it, and does not push it through', (_, box, vx, vy, end) => {
    const lift = { ...box, vx, vy };
    const tiles = level(vy > 0 ? '.... ...# ...# ####' : '#### ...# ...# ####');
    const { body, play } = standing({ tiles, platforms: [lift] }, 24, 48);
    let contact = {};
    for (let tick = 0; tick < 40 && !contact.crushed; tick++) {
      Object.assign(lift, { x: lift.x + vx, y: lift.y + vy });
      [contact] = play(1);
    }
    expect([contact.crushed, body]).toMatchObject([true, end]);
  });
});

describe('at any speed', () => {
  const speed = fc.oneof(
    fc.double({ min: -6, max: 6, noNaN: true }),
    fc.double({ min: -5000, max: 5000, noNaN: true }),
  );
  const anyMoves = fc.array(
    fc.record({
      vx: speed,
      vy: fc.option(speed),
      jumpPressed: fc.boolean(),
      drop: fc.boolean(),
      climb: fc.integer({ min: -1, max: 1 }),
      ticks: fc.integer({ min: 1, max: 5 }),
    }),
    { minLength: 25, maxLength: 25 },
  );
  const anySize = fc.record({
    width: fc.double({ min: 1, max: 24, noNaN: true }),
    height: fc.double({ min: 1, max: 24, noNaN: true }),
  });

  test('no body leaves a walled room, or ends a tick inside a tile', () => {
    fc.assert(
      fc.property(anyRoom('..........##-H/\\abcd|_'), anySize, fc.nat(6), anyMoves, (text, size, stepHeight, moves) => {
        const tiles = level(text);
        const body = bodyAt({ x: 32, y: 44 }, size);
        for (const { vx, vy, ticks, ...intent } of moves) {
          body.vy = vy ?? body.vy;
          for (let tick = 0; tick < ticks; tick++) {
            body.vx = vx;
            stepBody(body, { ...STILL, ...intent }, { tiles }, { ...FEEL, stepHeight });
            const isInRoom = body.x > 16 && body.x < 208 && body.y > 16 && body.y <= 176;
            if (!isInRoom || isBoxInSolid(tiles, standingAt(body, size))) throw new Error(JSON.stringify(body));
          }
        }
      }),
      { ...SEEDED, numRuns: 250 },
    );
  });

  test('no body passes a thin wall, and none sticks: it can always go back the way that it came', () => {
    const tiles = level('....|.... ....|.... ./\\.|.... #########');
    fc.assert(
      fc.property(fc.double({ min: 0.5, max: 1e6, noNaN: true }), (vx) => {
        const { body, play } = standing({ tiles }, 6, 48);
        play(200, {}, vx);
        expect(body.x).toBeCloseTo(66.2);
        play(60, {}, -1);
        expect([body.x, body.y]).toEqual([expect.closeTo(6.2), 48]);
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });

  test('a spatial index gives just the moves that the plain list does', () => {
    const anyBox = fc.record({
      x: fc.nat(400),
      y: fc.nat(400),
      width: fc.nat(90),
      height: fc.nat(40),
      oneWay: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(anyBox, { maxLength: 60, size: 'max' }), anyMoves, (boxes, moves) => {
        const [listed, indexed] = [boxes, { solids: spatialIndex(boxes) }].map((world) => {
          const body = bodyAt({ x: 200, y: 0 }, SIZE);
          return moves.map(({ vx, vy, ...intent }) => {
            Object.assign(body, { vx: vx % 90, vy: (vy ?? body.vy) % 90 });
            return [stepBody(body, { ...STILL, ...intent }, world, FEEL), { ...body }];
          });
        });
        expect(indexed).toEqual(listed);
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });
});

describe('a grid', () => {
  test('is read from text, however it is indented, and names a character that it does not know', () => {
    const grid = textGrid(
      '\ufeff\r\n\t.@o\r\n\t###\r\n',
      { '#': 'solid', '@': 'empty', o: 'empty' },
      { width: 8, height: 4 },
    );
    expect([[...grid.tiles], findTiles(grid, grid.ids.o)]).toEqual([[0, 2, 3, 1, 1, 1], [rect(16, 0, 8, 4)]]);
    expect(() => level('.. .?')).toThrow('Row 2, column 2 of a level is "?"');
  });

  test('takes changes from the rules, which rewind and leave the grid itself alone', () => {
    const grid = level('. # . #');
    const game = defineGame({
      id: 'digger',
      size: { width: 16, height: 64 },
      channels: {},
      modes: { arcade: { revision: 1, tuning: {} } },
      start: () => ({ body: bodyAt({ x: 8, y: 16 }, SIZE), changes: {} }),
      step(state, { now }) {
        const tiles = withChanges(grid, state.changes);
        const { floor } = stepBody(state.body, STILL, { tiles }, FEEL);
        if (now === 10) setTile(tiles, floor, 0);
      },
      status: () => ({ score: 0, outcome: 'playing' }),
    });
    const run = new Run(game);
    while (run.now < 40) run.step();
    expect([run.state.body.y, tileAt(grid, { column: 0, row: 1 })]).toEqual([48, 1]);
    run.seek(9);
    expect([run.state.body.y, run.state.changes]).toEqual([16, {}]);
    expect(() => setTile(grid, { column: 0, row: 0 }, 1)).toThrow(/withChanges/);
    expect(() => setTile(withChanges(grid, {}), { column: 1, row: 0 }, 1)).toThrow(/no cell at column 1/);
  });
});
