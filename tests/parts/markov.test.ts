import fc from 'fast-check';
import { GameError, seededRandom } from 'oraksil';
import { markovChain } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { randomFrom } from '../../src/core/random.ts';
import { seasonChains } from '../../src/games/runner/arcade/chains.ts';
import { terrainChain } from '../../src/games/runner/classic/rules.ts';

const drawing = (draw) => randomFrom(() => draw);
const weather = markovChain(['sun', 'rain'], [[0.75, 0.25], [['sun', 1]]]);

/** Every move's count over a long walk is within five standard deviations of what the matrix promises. */
function expectFrequenciesToMatch(chain, first, length, seed) {
  const walk = chain.walk(first, length, seededRandom(seed));
  const counts = new Map(chain.states.map((state) => [state, new Map()]));
  for (let step = 1; step < length; step++) {
    const row = counts.get(walk[step - 1]);
    row.set(walk[step], (row.get(walk[step]) ?? 0) + 1);
  }
  for (const [from, row] of counts) {
    const visits = [...row.values()].reduce((sum, count) => sum + count, 0);
    for (const to of chain.states) {
      const chance = chain.chance(from, to);
      const allowed = chance === 0 ? 0 : 5 * Math.sqrt(visits * chance * Math.abs(1 - chance)) + 1;
      expect(Math.abs((row.get(to) ?? 0) - visits * chance)).toBeLessThanOrEqual(allowed);
    }
  }
}

test('the next state is the first whose running total is above the random number', () => {
  expect([0, 0.7499, 0.75, 0.9999].map((draw) => weather.next('sun', drawing(draw)))).toEqual([
    'sun',
    'sun',
    'rain',
    'rain',
  ]);
});

test('a row that sums to just under 1 still gives a state that can follow', () => {
  const row = [0.333333, 0.333333, 0.333333, 0];
  expect(markovChain([1, 2, 3, 4], [row, row, row, row]).next(1, drawing(0.9999999))).toBe(3);
});

test('a walk begins with its first state and has the length asked for', () => {
  expect(weather.walk('rain', 4, drawing(0.9))).toEqual(['rain', 'sun', 'rain', 'sun']);
  expect(weather.walk('rain', 0, drawing(0.9))).toEqual([]);
});

test('states can be objects', () => {
  const [low, high] = [{ height: 0 }, { height: 1 }];
  expect(markovChain([low, high], [[[high, 1]], [[low, 1]]]).next(low, drawing(0))).toBe(high);
});

test.each([
  [
    [
      [1, 0],
      [0.5, 0.4],
    ],
    /Row 1 .* "rain", sums to 0.9\./,
  ],
  [
    [
      [
        ['sun', 0.7],
        ['rain', 0.7],
      ],
      [1, 0],
    ],
    /Row 0 .* "sun", sums to 1.4\./,
  ],
  [[[1, 0], []], /Row 1 .* sums to 0\./],
  [
    [
      [1.5, -0.5],
      [1, 0],
    ],
    /Row 0 .* holds -0.5/,
  ],
  [
    [
      [1, 0],
      [Number.NaN, 1],
    ],
    /Row 1 .* holds NaN/,
  ],
  [[[1], [1, 0]], /Row 0 .* has 1 chances/],
  [[[1, 0], [['snow', 1]]], /Row 1 .* names "snow"/],
  [[[1, 0]], /2 states and 1 rows/],
])('the matrix %j is refused by its row', (matrix, message) => {
  expect(() => markovChain(['sun', 'rain'], matrix)).toThrow(message);
});

test('a state that is unknown or listed twice is a mistake', () => {
  expect(() => weather.next('snow', drawing(0))).toThrow(GameError);
  expect(() =>
    markovChain(
      [1, 1],
      [
        [1, 0],
        [1, 0],
      ],
    ),
  ).toThrow(/twice/);
});

test('for any matrix, moves are as frequent as it says', () => {
  const weights = fc.array(fc.nat(4), { minLength: 4, maxLength: 4 }).filter((row) => row.some(Boolean));
  fc.assert(
    fc.property(fc.array(weights, { minLength: 4, maxLength: 4 }), fc.nat(), (rows, seed) => {
      const matrix = rows.map((row) => row.map((weight) => weight / row.reduce((sum, each) => sum + each)));
      expectFrequenciesToMatch(markovChain([0, 1, 2, 3], matrix), 0, 5000, seed);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('terrain frequencies match the matrix, in Classic and in every season', () => {
  for (const chain of [terrainChain, ...seasonChains]) {
    fc.assert(
      fc.property(fc.nat(), (seed) => expectFrequenciesToMatch(chain, 16, 40_000, seed)),
      { seed: 1, numRuns: 3 },
    );
  }
});
