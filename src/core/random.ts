import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { GameError } from './errors.ts';
import { hashNumber, hashText, hashWord } from './hash.ts';
import type { RandomInternals, SavedStreams } from './internal/fields.ts';

/** A source of random values. Each method but `shuffle` uses exactly one random number. */
export interface Random extends RandomInternals {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** From `low` up to, but not including, `high`. */
  between(low: number, high: number): number;
  /** A whole number from `low` to `high`, both included. */
  int(low: number, high: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[];
}

/** Builds a `Random` on any source of numbers in [0, 1), such as a test's list of numbers. */
export function randomFrom(next: () => number): Random {
  const int = (low: number, high: number): number =>
    Math.ceil(low) + Math.floor(next() * (Math.floor(high) - Math.ceil(low) + 1));
  return {
    next,
    int,
    drawInto(cells, index): void {
      cells[index] = next();
    },
    between: (low, high) => low + next() * (high - low),
    chance: (probability) => next() < probability,
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new GameError('random.pick was given an empty list. Give it at least one item.');
      return items[int(0, items.length - 1)] as T;
    },
    shuffle<T>(items: readonly T[]): T[] {
      const left = [...items];
      return items.flatMap(() => left.splice(int(0, left.length - 1), 1));
    },
  };
}

function randomOf(generator: () => RandomGenerator): Random {
  const random = randomFrom(() => uniformFloat64(generator()));
  random.drawInto = (cells, index): void => {
    cells[index] = uniformFloat64(generator());
  };
  return random;
}

function seedGenerator(seed: number, name: string, piece: number): RandomGenerator {
  const word = (index: number): number => hashNumber(hashText(hashWord(hashWord(0, index), seed), name), piece) | 0;
  return xoroshiro128plusFromState([word(1), word(2), word(3), word(4)]);
}

/** A fresh sequence that depends on its three arguments and on nothing else. Only the low 32 bits of the seed count. */
export function seededRandom(seed: number, name = '', piece = 0): Random {
  if (!Number.isInteger(seed)) throw new GameError(`A seed must be a whole number, not ${seed}. Round it.`);
  const generator = seedGenerator(seed, name, piece);
  return randomOf(() => generator);
}

/** Keeps a named stream apart from the course pieces of the same name, which have whole numbers. */
const STREAM_PIECE = 0.5;

interface Stream {
  /** Absent until the first number is taken, so that a stream which was only asked for leaves no trace. */
  generator: RandomGenerator | undefined;
  readonly source: Random;
}

/** A run's named streams. Taking a number from one never changes another. */
export class Streams {
  private readonly seed: number;
  private readonly streams = new Map<string, Stream>();

  constructor(seed: number) {
    this.seed = seed;
  }

  named(name: string): Random {
    return (this.streams.get(name) ?? this.open(name)).source;
  }

  save(): SavedStreams {
    return Object.fromEntries(
      [...this.streams].flatMap(([name, { generator }]) => (generator ? [[name, generator.getState()]] : [])),
    );
  }

  restore(saved: SavedStreams): void {
    for (const stream of this.streams.values()) stream.generator = undefined;
    for (const [name, state] of Object.entries(saved)) {
      (this.streams.get(name) ?? this.open(name)).generator = xoroshiro128plusFromState(state);
    }
  }

  /** A hash of every stream's state, whatever order they were first used in. */
  hash(): number {
    let sum = 0;
    for (const { generator } of this.streams.values()) sum += generator?.getState().reduce(hashWord, 0) ?? 0;
    return sum >>> 0;
  }

  private open(name: string): Stream {
    const stream: Stream = {
      generator: undefined,
      source: randomOf(() => {
        stream.generator ??= seedGenerator(this.seed, name, STREAM_PIECE);
        return stream.generator;
      }),
    };
    this.streams.set(name, stream);
    return stream;
  }
}
