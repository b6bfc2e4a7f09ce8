import { finish } from '../finish.ts';
import type { Game, GameTypes } from '../play/game.ts';
import { type Difference, findDifference, findImpurity } from '../play/plain-data.ts';
import type { Run } from '../play/run.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { openReplay, type Replay } from './replay.ts';

export interface Verdict<T extends GameTypes = GameTypes> {
  readonly verified: boolean;
  /** The second, counted from 1, in which the run was first seen to differ from its record. */
  readonly divergedAt?: number;
  /** The run as it was played again, at its end or where it diverged. */
  readonly run: Run<T>;
}

/** Verifies a second at a time, yielding the share that is done, so that a caller can keep a page alive. */
export function* verifyInSteps<T extends GameTypes>(game: Game<T>, replay: Replay): Generator<number, Verdict<T>> {
  const run = openReplay(game, replay);
  const { ticks, score, outcome, winner, check } = replay.result;
  for (let second = 1; ; second++) {
    const tick = Math.min(second * TICKS_PER_SECOND, ticks);
    run.seek(tick);
    const recorded = replay.checks[second - 1];
    let agrees = run.now === tick && (recorded === undefined || recorded === run.checks[second - 1]);
    if (tick === ticks) {
      const { status } = run;
      agrees &&=
        run.check() === check && status.score === score && status.outcome === outcome && status.winner === winner;
    }
    if (!agrees) return { verified: false, divergedAt: second, run };
    if (tick === ticks) return { verified: true, run };
    yield tick / ticks;
  }
}

/** Plays a replay again and compares it with what it recorded. */
export function verifyReplay<T extends GameTypes>(game: Game<T>, replay: Replay): Verdict<T> {
  return finish(verifyInSteps(game, replay));
}

/** Why a game cannot be trusted to replay. */
export interface Drift extends Partial<Difference> {
  readonly tick: number;
  readonly message: string;
}

function describe(value: unknown): string {
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/**
 * Plays the same inputs twice, side by side, and finds the first tick and field in which the two differ. One of the
 * two is restored from a snapshot each second, which exposes anything that the rules keep outside their state.
 */
export function findDrift<T extends GameTypes>(game: Game<T>, replay: Replay): Drift | undefined {
  const first = openReplay(game, replay);
  const second = openReplay(game, replay);
  do {
    const tick = first.now;
    const difference = findDifference(first.state, second.state);
    if (difference) {
      const message =
        `Two runs with the same seed and inputs differ at tick ${tick}: ${difference.field} is ` +
        `${describe(difference.first)} in one and ${describe(difference.second)} in the other. ` +
        'Look for Math.random, a clock, or a variable outside the state.';
      return { tick, ...difference, message };
    }
    if (tick % TICKS_PER_SECOND === 0 || tick === replay.result.ticks) {
      const impurity = findImpurity(first.state);
      if (impurity) return { tick, message: `By tick ${tick}, ${impurity}` };
      second.restore(second.snapshot());
    }
  } while (first.advance() && second.advance());
  return undefined;
}
