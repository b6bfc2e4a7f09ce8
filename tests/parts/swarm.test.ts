import fc from 'fast-check';
import { GameError, heading, rect, seededRandom } from 'oraksil';
import {
  addBullet,
  clearSwarm,
  compilePatterns,
  createEmitter,
  createSwarm,
  every,
  findHit,
  moveSwarm,
  removeBullet,
  ring,
  shot,
  steerBullet,
  stepSwarm,
} from 'oraksil/parts';
import { expect, test } from 'vitest';

const STILL = { x: 0, y: 0 };
const serials = (swarm) => [...swarm.serial.subarray(0, swarm.count)];

test('members move by their velocities', () => {
  const swarm = createSwarm({ capacity: 4 });
  addBullet(swarm, { x: 10, y: 20 }, { x: 1.5, y: -2 });
  moveSwarm(swarm);
  steerBullet(swarm, 0, 0, 5);
  moveSwarm(swarm);
  expect([swarm.x[0], swarm.y[0]]).toEqual([11.5, 23]);
});

test('a full swarm drops further shots, and takes them again once there is room', () => {
  const swarm = createSwarm({ capacity: 2 });
  expect([0, 1, 2].map(() => addBullet(swarm, STILL, STILL))).toEqual([0, 1, -1]);
  clearSwarm(swarm);
  expect(addBullet(swarm, STILL, STILL)).toBe(0);
  expect(swarm.fired).toBe(3);
});

test('the last member takes the index of a removed one, with all that it carries', () => {
  const swarm = createSwarm({ capacity: 3 });
  for (const look of [0, 1, 2]) addBullet(swarm, { x: look, y: -look }, { x: look * 2, y: look * 3 }, look);
  swarm.mark[2] = 7;
  removeBullet(swarm, 0);
  removeBullet(swarm, -1);
  expect(serials(swarm)).toEqual([2, 1]);
  expect(['x', 'y', 'vx', 'vy', 'look', 'mark'].map((field) => swarm[field][0])).toEqual([2, -2, 4, 6, 2, 7]);
  expect(swarm.mark[addBullet(swarm, STILL, STILL)]).toBe(0);
});

test('exactly those that leave the bounds are removed, and the rest move once', () => {
  const positions = fc.array(fc.tuple(fc.integer({ min: -9, max: 109 }), fc.integer({ min: -9, max: 59 })), {
    maxLength: 40,
  });
  fc.assert(
    fc.property(positions, (starts) => {
      const swarm = createSwarm({ capacity: 40 });
      for (const [x, y] of starts) addBullet(swarm, { x, y }, { x: 3, y: -2 });
      moveSwarm(swarm, rect(0, 0, 100, 50));
      const left = serials(swarm).map((serial, index) => [serial, swarm.x[index], swarm.y[index]]);
      const wanted = starts
        .map(([x, y], serial) => [serial, x + 3, y - 2])
        .filter(([, x, y]) => x >= 0 && x <= 100 && y >= 0 && y <= 50);
      expect(left.sort((one, other) => one[0] - other[0])).toEqual(wanted);
    }),
    { seed: 1 },
  );
});

test("a bullet of any speed hits what lies in its path, by its look's radius, and nothing beside it", () => {
  const shots = fc.record({
    speed: fc.integer({ min: 1, max: 900 }),
    angle: fc.integer({ min: 0, max: 359 }),
    aside: fc.constantFrom(0, 6.9, 7.1, 30),
  });
  fc.assert(
    fc.property(shots, ({ speed, angle, aside }) => {
      const swarm = createSwarm({ capacity: 1, radii: [20, 4] });
      const back = heading(angle, -100);
      const side = heading(angle + 90, aside);
      addBullet(swarm, { x: back.x + side.x, y: back.y + side.y }, heading(angle, speed), 1);
      let hasHit = false;
      for (let flown = 0; flown < 200; flown += speed) {
        moveSwarm(swarm);
        hasHit ||= findHit(swarm, STILL, 3) === 0;
      }
      expect(hasHit).toBe(aside < 7);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('a bullet that has not moved yet hits nothing behind its starting position', () => {
  const swarm = createSwarm({ capacity: 1 });
  addBullet(swarm, { x: 30, y: 0 }, { x: 50, y: 0 });
  expect(findHit(swarm, STILL, 5)).toBe(-1);
});

test('hits are found in turn from any index', () => {
  const swarm = createSwarm({ capacity: 3 });
  for (const x of [0, 50, 1]) addBullet(swarm, { x, y: 0 }, STILL);
  expect([0, 1, 3].map((from) => findHit(swarm, STILL, 5, from))).toEqual([0, 2, -1]);
});

const hitsOn = (swarm, centre, radius) => {
  const hits = [];
  for (let at = findHit(swarm, centre, radius); at >= 0; at = findHit(swarm, centre, radius, at + 1)) hits.push(at);
  return hits;
};

test('watching a circle changes no hit, inside it or out, as members are fired, leave, turn and are removed', () => {
  const patterns = compilePatterns({ fan: every(1, ring(9, shot({ speed: 6 }))) });
  const point = fc.record({ x: fc.integer({ min: 20, max: 80 }), y: fc.integer({ min: 20, max: 80 }) });
  const ticks = fc.array(
    fc.record({
      watched: point,
      asked: point,
      deed: fc.constantFrom('none', 'add', 'remove', 'steer'),
      index: fc.nat(30),
    }),
    { minLength: 15 },
  );
  let hits = 0;
  fc.assert(
    fc.property(ticks, (plan) => {
      const [plain, watching] = [false, true].map((isWatching) => {
        const swarm = createSwarm({ capacity: 200, radii: [3], patterns });
        const guns = [createEmitter(patterns, 'fan', { x: 50, y: 50 })];
        const field = { target: STILL, rank: 0, random: seededRandom(1), bounds: rect(0, 0, 100, 100) };
        return plan.flatMap(({ watched, asked, deed, index }) => {
          stepSwarm(swarm, patterns, guns, { ...field, watch: isWatching ? { ...watched, radius: 20 } : undefined });
          if (deed === 'add') addBullet(swarm, watched, STILL);
          if (deed === 'remove') removeBullet(swarm, index);
          if (deed === 'steer') steerBullet(swarm, index, asked.x - 50, asked.y - 50);
          return [hitsOn(swarm, watched, 20), hitsOn(swarm, watched, 30), hitsOn(swarm, asked, 4)];
        });
      });
      expect(watching).toEqual(plain);
      hits += plain.flat().length;
    }),
    { seed: 3 },
  );
  expect(hits).toBeGreaterThan(10_000);
});

test.each([-1, 2.5, Number.NaN, 1e9])('a capacity of %s is refused', (capacity) => {
  expect(() => createSwarm({ capacity })).toThrow(GameError);
});

test('an emitter made for other patterns is refused', () => {
  const dot = shot({ speed: 1 });
  const [own, other] = [dot, ring(3, dot)].map((gun) => compilePatterns({ gun }));
  const field = { target: STILL, rank: 0, random: seededRandom(1) };
  const swarm = createSwarm({ capacity: 9, patterns: own });
  expect(() => stepSwarm(swarm, own, [createEmitter(other, 'gun', STILL)], field)).toThrow(/other patterns/);
});
