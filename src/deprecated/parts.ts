// Names from earlier releases of `oraksil/parts`. They keep working, and docs/renamed.md lists them.
import type { CompiledPatterns } from '../parts/shooting/compile.ts';
import { sequence, wind } from '../parts/shooting/patterns.ts';
import type { SwarmSettings } from '../parts/shooting/swarm.ts';
import type { PatternContext } from '../parts/shooting/vm.ts';

/** @deprecated Use `PatternContext`. */
export type Battlefield = PatternContext;

/** @deprecated Use `CompiledPatterns`. */
export type PatternBook<Name extends string = string> = CompiledPatterns<Name>;

/** @deprecated Use `SwarmSettings`. */
export type SwarmPlan = SwarmSettings;

/** @deprecated Use `sequence`. */
export const inTurn: typeof sequence = sequence;

/** @deprecated Use `wind`. */
export const blown: typeof wind = wind;
