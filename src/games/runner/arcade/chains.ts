import { type MarkovChain, markovChain } from 'oraksil/parts';
import { MATRIX } from '../matrix.ts';
import type { Shape } from './state.ts';

/** A state is one of ten depths, from -5 to 4, and one of three shapes: `(depth + 5) * 3 + shape`. */
const STATES = [...MATRIX.keys()];
const SHAPES = ['roundLeft', 'flat', 'roundRight'] as const;

export const depthOf = (state: number): number => Math.floor(state / 3) - 5;
export const shapeOf = (state: number): Shape => SHAPES[state % 3] ?? 'flat';
export const stateOf = (depth: number, shape: Shape): number => (depth + 5) * 3 + SHAPES.indexOf(shape);

/** The chain that each season's is made from. The workshop's terrain bench starts with it. */
export const baseChain: MarkovChain<number> = markovChain(STATES, MATRIX);

/** How many times likelier than in the tutorial each kind of move is, before the row is scaled back to 1. */
interface Weights {
  readonly level: number;
  readonly climb: number;
  readonly highClimb: number;
  readonly intoPit: number;
  readonly widerPit: number;
}

function weightOf(state: number, next: number, weights: Weights): number {
  const [from, to] = [depthOf(state), depthOf(next)];
  if (to < 0) return from < 0 ? weights.widerPit : weights.intoPit;
  if (from >= 0 && to > from) return to - from > 1 ? weights.highClimb : weights.climb;
  return shapeOf(next) === 'flat' && to === from ? weights.level : 1;
}

function weightedChain(weights: Weights): MarkovChain<number> {
  const rows = MATRIX.map((row, state) => {
    const weighted = row.map(([next, chance]) => [next, chance * weightOf(state, next, weights)] as const);
    const total = weighted.reduce((sum, [, weight]) => sum + weight, 0);
    return weighted.map(([next, weight]) => [next, weight / total] as const);
  });
  return markovChain(STATES, rows);
}

/** Spring is meadows, summer is gorges, autumn is crags, and winter is long flats between wide pits. */
export const seasonChains: readonly MarkovChain<number>[] = [
  { level: 1.5, climb: 1, highClimb: 0.3, intoPit: 0.8, widerPit: 0.45 },
  { level: 0.9, climb: 0.6, highClimb: 0.5, intoPit: 3, widerPit: 0.8 },
  { level: 0.8, climb: 1.4, highClimb: 2.5, intoPit: 1.5, widerPit: 1 },
  { level: 1.4, climb: 0.7, highClimb: 0.7, intoPit: 3, widerPit: 2 },
].map(weightedChain);
