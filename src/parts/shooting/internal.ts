// Fields of public types that only the library itself reads. They are not promised, and the reference leaves them out.
import type { Basis, Formula } from './commands.ts';
import type { Scripts } from './scripts.ts';
import type { Watch } from './watch.ts';

export interface Instruction {
  readonly operation: number;
  /** What it evaluates first. See `formula.ts`. */
  readonly formulas: Float64Array | undefined;
  /** If they are one or two plain numbers, how many, and what. Otherwise 0. */
  readonly constants: number;
  readonly first: number;
  readonly second: number;
  /** How much it takes from a tick's budget. */
  readonly cost: number;
  readonly basis: Basis;
  /** The cell that a change drives, the look that is fired, or how many parameters a call passes. */
  readonly detail: number;
  /** The instruction that a loop or a call goes to, or that a fired bullet starts at. */
  target: number;
  readonly location: string;
}

export interface CompiledPatternsInternals<Name extends string> {
  /** @internal */
  readonly code: readonly Instruction[];
  /** @internal For each name, where its parallel scripts start, and the cells that each needs. */
  readonly entries: Readonly<Record<Name, { readonly starts: readonly number[]; readonly stride: number }>>;
  /** @internal The cells in one frame of a stack. */
  readonly frame: number;
  /** @internal The cells that a bullet's script needs. */
  readonly bulletStride: number;
}

export interface EmitterInternals {
  /** @internal The length of the code that it was made for, which tells most sets of patterns apart. */
  readonly codeLength: number;
  /** @internal */
  readonly stride: number;
  /** @internal A block for each of its parallel scripts. */
  readonly memory: Float64Array;
}

export interface SwarmInternals {
  /** @internal Where each member's script starts in `scripts.memory`, or `NONE`. */
  readonly script: Int32Array;
  /** @internal */
  readonly scripts: Scripts;
  /** @internal The largest radius. */
  readonly widest: number;
  /** @internal No member's last move was longer than this. */
  reach: number;
  /** @internal Members with this serial or a later one have not moved yet. */
  unmoved: number;
  /** @internal */
  readonly watch: Watch;
}

export interface AmountInternals {
  /** @internal */
  readonly formula: Formula;
}
