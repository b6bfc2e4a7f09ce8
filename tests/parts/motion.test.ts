import { createMover, flipMotion, followMotion, motionFromColumns } from 'oraksil/parts';
import { expect, test } from 'vitest';

function flight(table, ticks, ending = 'loop', from = { x: 100, y: 100 }) {
  const mover = createMover(from);
  return Array.from({ length: ticks }, () => {
    followMotion(mover, table, ending);
    return [mover.x, mover.y];
  });
}

const corner = [
  { dx: 1, dy: 0, speed: 2, duration: 2 },
  { dx: 0, dy: 1, speed: 3, duration: 1 },
];

test('each row lasts its duration, and the table loops with no pause', () => {
  expect(flight(corner, 4).join(' ')).toBe('102,100 104,100 104,103 106,103');
});

test('a table that is flown once carries straight on', () => {
  expect(flight(corner, 5, 'once').join(' ')).toBe('102,100 104,100 104,103 104,106 104,109');
});

test('startX and startY move the mover as the row begins, each by itself, and -1 keeps its position', () => {
  const table = motionFromColumns([
    [0, -1, 1, 0, 1, -1, 2],
    [-1, 50, 1, 0, 1, -1, 1],
  ]);
  expect(flight(table, 4).join(' ')).toBe('1,100 2,100 3,50 1,50');
});

test('theta turns the path clockwise, and -1 keeps the heading', () => {
  const table = motionFromColumns([
    [-1, -1, 1, 0, 5, 90, 1],
    [-1, -1, 1, 0, 5, -1, 1],
    [-1, -1, 1, 0, 5, 0, 1],
  ]);
  expect(flight(table, 3).join(' ')).toBe('100,105 100,110 105,110');
});

test('a whole turn closes a loop', () => {
  const path = flight([{ dx: 1, dy: 0, speed: 4, turn: 3, duration: 120 }], 120);
  expect(path[59][1]).toBeCloseTo(100 + 480 / Math.PI, 0);
  expect(path[119][0]).toBeCloseTo(100);
  expect(path[119][1]).toBeCloseTo(100);
});

test('a mirrored table flies the mirror image', () => {
  const table = [{ startX: 30, dx: 1, dy: 2, speed: 2, theta: 20, turn: 4, duration: 30 }, ...corner];
  const path = flight(table, 50);
  for (const [tick, [x, y]] of flight(flipMotion(table, 700), 50).entries()) {
    expect(x).toBeCloseTo(700 - path[tick][0]);
    expect(y).toBeCloseTo(path[tick][1]);
  }
});

test('a row with no duration is named', () => {
  expect(() => flight([...corner, { dx: 0, dy: 0, speed: 0, duration: 0 }], 4)).toThrow(/Row 3/);
});
