import fc from 'fast-check';
import { inflate, overlaps, rect, standingAt } from 'oraksil';
import { bodyAt, jumpArc, launchBody, stepBody } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';

const SIZE = { width: 20, height: 40 };
const FEEL = { gravity: 1, jumpSpeed: 10, jumpCut: 3, coyoteTicks: 6, bufferTicks: 5 };
const REST = { steer: 0, jumpPressed: false, jumpHeld: false };
const PRESS = { steer: 0, jumpPressed: true, jumpHeld: true };
const HOLD = { steer: 0, jumpPressed: false, jumpHeld: true };
const FLOOR = rect(-100, 0, 200, 10);
const SEEDED = { seed: 1, numRuns: 500 };

const between = (min, max) => fc.double({ min, max, noNaN: true });

function standing(platform = FLOOR) {
  const body = bodyAt({ x: 0, y: platform.y }, SIZE);
  stepBody(body, REST, [platform], FEEL);
  return body;
}

function peakOf(body, heldTicks, feel = FEEL) {
  let peak = 0;
  for (let tick = 0; tick < 60; tick++) {
    stepBody(body, tick >= heldTicks ? REST : tick === 0 ? PRESS : HOLD, [FLOOR], feel);
    peak = Math.max(peak, -body.y);
  }
  return peak;
}

describe('jumping', () => {
  test.each([
    [1, true],
    [6, true],
    [7, false],
  ])('a jump pressed %i ticks after leaving a ledge works: %s', (late, works) => {
    const body = standing();
    body.vx = 7;
    while (body.grounded) stepBody(body, REST, [FLOOR], FEEL);
    for (let tick = 1; tick < late; tick++) stepBody(body, REST, [FLOOR], FEEL);
    expect(stepBody(body, PRESS, [FLOOR], FEEL).jumped).toBe(works);
  });

  test.each([
    [1, true],
    [5, true],
    [6, false],
  ])('a jump pressed %i ticks before it can be made works: %s', (early, works) => {
    // From here the twelfth tick lands, so the thirteenth is the first that can jump.
    const body = bodyAt({ x: 0, y: -80 }, SIZE);
    const contacts = Array.from({ length: 13 }, (_, tick) =>
      stepBody(body, tick === 12 - early ? PRESS : HOLD, [FLOOR], FEEL),
    );
    expect(contacts.findIndex((contact) => contact.landed)).toBe(11);
    expect(contacts.findIndex((contact) => contact.jumped)).toBe(works ? 12 : -1);
  });

  test('coyote time gives no second jump', () => {
    const body = standing();
    expect([PRESS, REST, PRESS].map((intent) => stepBody(body, intent, [FLOOR], FEEL).jumped)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test.each([
    [1, 10.5],
    [2, 18],
    [4, 30],
    [20, 40.5],
  ])('a jump held for %i ticks rises %f pixels', (ticks, height) => {
    expect(peakOf(standing(), ticks)).toBe(height);
  });

  test('without a cut every jump is the same', () => {
    expect(peakOf(standing(), 1, { gravity: 1, jumpSpeed: 10 })).toBe(40.5);
  });

  test('a launch cannot be cut short', () => {
    const body = standing();
    launchBody(body, 10);
    expect(peakOf(body, 0)).toBe(40.5);
  });

  test('gravity is lighter at the apex, but only while the button is held', () => {
    const feel = { ...FEEL, apexSpeed: 2, apexGravity: 0.5 };
    const gains = [HOLD, REST].map((intent) => {
      const body = { ...bodyAt({ x: 0, y: -50 }, SIZE), leaping: true };
      stepBody(body, intent, [], feel);
      return body.vy;
    });
    expect(gains).toEqual([0.5, 1]);
    expect(jumpArc(feel).length).toBeGreaterThan(jumpArc(FEEL).length);
  });

  test('a fall is never faster than the terminal speed', () => {
    const body = bodyAt({ x: 0, y: 0 }, SIZE);
    for (let tick = 0; tick < 30; tick++) stepBody(body, REST, [], { ...FEEL, terminalSpeed: 9 });
    const before = body.y;
    stepBody(body, REST, [], { ...FEEL, terminalSpeed: 9 });
    expect([body.vy, body.y - before]).toEqual([9, 9]);
  });

  test('the arc is the path that a body takes, and ends even without gravity', () => {
    const body = standing();
    for (const [tick, height] of jumpArc(FEEL, 30).entries()) {
      stepBody(body, tick === 0 ? PRESS : HOLD, [], FEEL);
      expect(-body.y).toBe(height);
    }
    expect(body.y).toBeGreaterThanOrEqual(30);
    expect(jumpArc({ gravity: 0, jumpSpeed: 1 })).toHaveLength(600);
  });

  test('with subpixels a jump is the same to the last bit, however far out', () => {
    const feel = { gravity: 0.8, jumpSpeed: 17.3, acceleration: 0.9, friction: -0.17, subpixels: 256 };
    const [near, far] = [0, 1e9].map((origin) => {
      const body = { ...bodyAt({ x: origin, y: origin }, SIZE), grounded: true };
      for (let tick = 0; tick < 30; tick++) stepBody(body, { ...PRESS, steer: 1 }, [], feel);
      return [body.x - origin, body.y - origin];
    });
    expect(far).toEqual(near);
  });
});

describe('collision', () => {
  test('drops at every speed and offset land, on the highest platform in the way', () => {
    fc.assert(
      fc.property(
        between(0, 5000),
        between(0, 700),
        between(-29.9, 29.9),
        fc.boolean(),
        fc.boolean(),
        (vy, height, x, oneWay, isFirst) => {
          const [upper, lower] = [0, 3].map((y) => ({ ...rect(-20, y, 40, 1), oneWay }));
          const body = { ...bodyAt({ x, y: -height }, SIZE), vy };
          const platforms = isFirst ? [upper, lower] : [lower, upper];
          const { floor } = Array.from({ length: 50 }, () => stepBody(body, REST, platforms, FEEL)).find(
            ({ landed }) => landed,
          );
          expect([floor, body.y, body.vy]).toEqual([upper, 0, 0]);
        },
      ),
      SEEDED,
    );
  });

  test('a platform that rises at any speed catches a falling body', () => {
    fc.assert(
      fc.property(between(0, 80), between(0, 80), between(0, 300), (vy, rise, height) => {
        const lift = { ...FLOOR, oneWay: true, vy: -rise };
        const body = { ...bodyAt({ x: 0, y: -height }, SIZE), vy };
        for (let tick = 0; tick < 30; tick++) {
          lift.y += lift.vy;
          stepBody(body, REST, [lift], FEEL);
        }
        expect(body.y).toBe(lift.y);
      }),
      SEEDED,
    );
  });

  test('no speed in any direction gets into a wall, or out of a closed room', () => {
    const walls = [
      rect(-201, -201, 1, 402),
      rect(200, -201, 1, 402),
      rect(-201, -201, 402, 1),
      rect(-201, 200, 402, 1),
      rect(40, 40, 50, 50),
    ];
    const kick = fc.record({ vx: between(-900, 900), vy: between(-900, 900) });
    fc.assert(
      fc.property(fc.array(kick, { minLength: 20 }), (kicks) => {
        const body = bodyAt({ x: 0, y: 0 }, SIZE);
        for (const speed of kicks) {
          stepBody(Object.assign(body, speed), REST, walls, FEEL);
          const box = inflate(standingAt(body, SIZE), -1e-4);
          if (walls.some((wall) => overlaps(wall, box)) || Math.max(Math.abs(body.x), Math.abs(body.y)) > 200)
            return false;
        }
        return true;
      }),
      SEEDED,
    );
  });

  test('a one-way platform lets a body up through it, and a solid one does not', () => {
    const [through, bumped] = [true, false].map((oneWay) => {
      const body = standing();
      launchBody(body, 16);
      for (let tick = 0; tick < 50; tick++) stepBody(body, REST, [FLOOR, { ...rect(-50, -70, 100, 10), oneWay }], FEEL);
      return body.y;
    });
    expect([through, bumped]).toEqual([-70, 0]);
  });

  test.each([
    [3, 0],
    [-2.3, 7.1],
    [0.1, -4],
  ])('a platform moving by (%f, %f) carries whoever stands on it', (vx, vy) => {
    const platform = { ...FLOOR, oneWay: true };
    const body = standing(platform);
    for (let tick = 0; tick < 100; tick++) {
      Object.assign(platform, { x: platform.x + vx, y: platform.y + vy, vx, vy });
      expect(stepBody(body, REST, [platform], FEEL).floor).toBe(platform);
    }
    expect(body.x).toBeCloseTo(100 * vx);
  });

  test('a moving wall pushes', () => {
    const wall = { ...rect(-30, -100, 10, 100), vx: 6 };
    const body = standing();
    for (let tick = 0; tick < 10; tick++) {
      wall.x += wall.vx;
      stepBody(body, REST, [FLOOR, wall], FEEL);
    }
    expect(body.x).toBe(wall.x + wall.width + body.halfWidth);
  });

  test.each([
    [4, 440],
    [476, 0],
  ])('on the seam, a body at %i lands on a platform at %i only if the world wraps', (x, left) => {
    const lands = (wrapWidth) =>
      stepBody(bodyAt({ x, y: -1 }, SIZE), REST, [rect(left, 0, 40, 10)], FEEL, wrapWidth).landed;
    expect([lands(480), lands(0)]).toEqual([true, false]);
  });
});

describe('crushing', () => {
  /** A body at the origin, a still platform that it touches, and one that comes at it from `distance` on the other side. */
  const PRESSES = {
    down: (distance, speed) => [FLOOR, { ...rect(-50, -70 - distance, 100, 30), vx: 0, vy: speed }],
    up: (distance, speed) => [rect(-50, -50 - distance, 100, 10), { ...rect(-50, 0, 100, 30), vx: 0, vy: -speed }],
    left: (distance, speed) => [
      rect(-20, -90, 10, 90),
      { ...rect(10 + distance, -90, 30, 90), vx: -speed, vy: 0 },
      FLOOR,
    ],
    right: (distance, speed) => [
      rect(10, -90, 10, 90),
      { ...rect(-40 - distance, -90, 30, 90), vx: speed, vy: 0 },
      FLOOR,
    ],
  };

  function press(platforms, order, ticks) {
    const own = structuredClone(platforms);
    const [, mover] = own;
    const list = order.flatMap((index) => own[index] ?? []);
    const body = { ...bodyAt({ x: 0, y: 0 }, SIZE), grounded: true };
    return Array.from({ length: ticks }, () => {
      mover.x += mover.vx;
      mover.y += mover.vy;
      const { crushed } = stepBody(body, REST, list, FEEL);
      return { crushed, x: body.x, y: body.y };
    });
  }

  test.each(Object.keys(PRESSES))(
    'a platform that moves %s crushes just when there is no room, in any order, and pushes through nothing',
    (direction) => {
      const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
      fc.assert(
        fc.property(fc.nat(60), fc.integer({ min: 1, max: 400 }), order, (distance, quarters, shuffled) => {
          const speed = quarters / 4;
          const platforms = PRESSES[direction](distance, speed);
          const freeTicks = Math.floor(distance / speed);
          // It goes on for as long as the platform is still inside the body.
          const ticks = press(platforms, shuffled, freeTicks + 1 + Math.floor(20 / speed));
          expect(ticks).toEqual(press(platforms, [0, 1, 2], ticks.length));
          expect(ticks.map(({ crushed }) => crushed)).toEqual(ticks.map((_, tick) => tick >= freeTicks));
          expect(ticks.at(-1)).toMatchObject({ x: 0, y: direction === 'up' ? 0 - distance : 0 });
        }),
        { ...SEEDED, numRuns: 200 },
      );
    },
  );

  test('a lift does not push a body through a one-way floor either', () => {
    const [, lift] = PRESSES.down(0, 5);
    expect(press([{ ...FLOOR, oneWay: true }, lift], [0, 1], 1)).toEqual([{ crushed: true, x: 0, y: 0 }]);
  });

  test('a jump with no headroom lands as it always has, so that stored replays hold', () => {
    const pair = [FLOOR, rect(-50, -50, 100, 10)];
    expect([pair, pair.toReversed()].map((list) => stepBody(standing(), PRESS, list, FEEL).landed)).toEqual([
      false,
      true,
    ]);
  });

  test('a body that just fits between floor, ceiling and walls is not crushed', () => {
    const box = [FLOOR, rect(-50, -50, 100, 10), rect(-20, -40, 10, 40), rect(10, -40, 10, 40)];
    const body = Object.assign(standing(), { vx: 5 });
    expect([stepBody(body, PRESS, box, FEEL).crushed, body.x, body.y]).toEqual([false, 0, 0]);
  });
});
