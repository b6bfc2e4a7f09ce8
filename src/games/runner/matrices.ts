import { type MarkovChain, markovChain } from 'oraksil/parts';
import type { Shape } from './state.ts';

/** A state is one of ten depths, from -5 to 4, and one of three shapes: `(depth + 5) * 3 + shape`. */
const STATES = Array.from({ length: 30 }, (_, state) => state);
const SHAPES = ['roundLeft', 'flat', 'roundRight'] as const;

export const depthOf = (state: number): number => Math.floor(state / 3) - 5;
export const shapeOf = (state: number): Shape => SHAPES[state % 3] ?? 'flat';
export const stateOf = (depth: number, shape: Shape): number => (depth + 5) * 3 + SHAPES.indexOf(shape);

/** The states that can come next, and their chances. */
type Row = Readonly<Record<number, number>>;

function chainOf(rowOf: (state: number) => Row): MarkovChain<number> {
  const pairs = (state: number): [number, number][] =>
    Object.entries(rowOf(state)).map(([next, chance]) => [Number(next), chance]);
  return markovChain(STATES, STATES.map(pairs));
}

/** A pit sinks by one for each column of its width, so it cannot be wider than five. Its shape does not matter. */
const PIT_ROWS: readonly Row[] = [
  { 15: 1 },
  { 0: 0.7, 15: 0.3 },
  { 3: 0.7, 15: 0.3 },
  { 6: 0.8, 15: 0.1, 18: 0.1 },
  { 9: 0.8, 15: 0.1, 18: 0.1 },
];

/** For each depth of ground: the row of a left end or a flat, which go on or up, and that of a right end, which goes down. */
// biome-ignore format: one depth to a line
const GROUND_ROWS: readonly (readonly [onward: Row, down: Row])[] = [
  [{ 16: 0.5, 17: 0.2, 18: 0.2, 21: 0.1 }, { 12: 1 }],
  [{ 19: 0.5, 20: 0.2, 21: 0.2, 24: 0.1 }, { 12: 0.5, 16: 0.3, 17: 0.2 }],
  [{ 22: 0.5, 23: 0.2, 24: 0.2, 27: 0.1 }, { 12: 0.3, 16: 0.1, 17: 0.1, 19: 0.3, 20: 0.2 }],
  [{ 25: 0.5, 26: 0.3, 27: 0.2 }, { 12: 0.2, 16: 0.1, 19: 0.1, 20: 0.1, 22: 0.3, 23: 0.2 }],
  [{ 28: 0.7, 29: 0.3 }, { 12: 0.1, 19: 0.1, 20: 0.1, 22: 0.1, 23: 0.1, 25: 0.3, 26: 0.2 }],
];

function tutorialRow(state: number): Row {
  const depth = depthOf(state);
  return (depth < 0 ? PIT_ROWS[depth + 5] : GROUND_ROWS[depth]?.[shapeOf(state) === 'roundRight' ? 1 : 0]) ?? {};
}

export const tutorialChain: MarkovChain<number> = chainOf(tutorialRow);

/** How many times likelier than in the tutorial each kind of move is, before the row is scaled back to 1. */
interface Leaning {
  readonly level: number;
  readonly climb: number;
  readonly highClimb: number;
  readonly intoPit: number;
  readonly widerPit: number;
}

function leaningRow(state: number, leaning: Leaning): Row {
  const from = depthOf(state);
  const weights = Object.entries(tutorialRow(state)).map(([next, chance]) => {
    const to = depthOf(Number(next));
    if (to < 0) return [next, chance * (from < 0 ? leaning.widerPit : leaning.intoPit)] as const;
    if (from >= 0 && to > from) return [next, chance * (to - from > 1 ? leaning.highClimb : leaning.climb)] as const;
    return [next, chance * (shapeOf(Number(next)) === 'flat' && to === from ? leaning.level : 1)] as const;
  });
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  return Object.fromEntries(weights.map(([next, weight]) => [next, weight / total]));
}

/** Spring is meadows, summer is gorges, autumn is crags, and winter is long flats between wide pits. */
export const seasonChains: readonly MarkovChain<number>[] = [
  { level: 1.5, climb: 1, highClimb: 0.3, intoPit: 0.8, widerPit: 0.45 },
  { level: 0.9, climb: 0.6, highClimb: 0.5, intoPit: 3, widerPit: 0.8 },
  { level: 0.8, climb: 1.4, highClimb: 2.5, intoPit: 1.5, widerPit: 1 },
  { level: 1.4, climb: 0.7, highClimb: 0.7, intoPit: 3, widerPit: 2 },
].map((leaning) => chainOf((state) => leaningRow(state, leaning)));
