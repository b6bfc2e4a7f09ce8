// The platformer that every contender steps. It has no slopes, since Arcade physics has none.
import { seededRandom, type Vector } from 'oraksil';

export const LEVEL = { side: 1000, tile: 16 };
/** In pixels and ticks. */
export const RUNNER = { width: 12, height: 24, speed: 2, gravity: 0.4, jumpSpeed: 5, ticks: 120 };

/** A floor on every sixth row, with walls standing on it. */
export function levelRows(): string[] {
  const random = seededRandom(1, 'level');
  const { side } = LEVEL;
  return Array.from({ length: side }, (_, row) => {
    if (row % 6 !== 4) return (row % 6 === 5 ? '#' : '.').repeat(side);
    return Array.from({ length: side / 10 }, () => random.pick(['..........', '#.........'])).join('');
  });
}

/** Feet, and the way that they face. They start a hundred to a floor, so that they meet. */
export function runnerStarts(count: number): (Vector & { steer: number })[] {
  const random = seededRandom(count, 'runners');
  return Array.from({ length: count }, (_, index) => ({
    x: (10 * random.int(10, 50) + random.between(2, 9)) * LEVEL.tile,
    y: (6 * Math.floor(index / 100) + 5) * LEVEL.tile,
    steer: random.pick([-1, 1]),
  }));
}

export function isJumping(tick: number, index: number): boolean {
  return (tick + index) % 60 === 0;
}
