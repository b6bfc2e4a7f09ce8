import { finish } from '../finish.ts';
import type { Game, GameTypes } from '../play/game.ts';
import type { Run } from '../play/run.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { openReplay, type Replay } from './replay.ts';

export interface Verdict<T extends GameTypes = GameTypes> {
  readonly verified: boolean;
  /** The second, counted from 1, in which the run was first seen to differ from its record. */
  readonly divergedAtSecond?: number;
  /** The run as it was played again, at its end or where it diverged. */
  readonly run: Run<T>;
}

/** Verifies a second at a time, yielding the progress from 0 to 1, so that a caller can keep a page responsive. */
export function* verifyInSteps<T extends GameTypes>(game: Game<T>, replay: Replay): Generator<number, Verdict<T>> {
  return yield* verifyRunInSteps(openReplay(game, replay), replay);
}

/** The same, for a caller that has opened the replay itself, so as to watch the run between the steps. */
export function* verifyRunInSteps<T extends GameTypes>(run: Run<T>, replay: Replay): Generator<number, Verdict<T>> {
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
    if (!agrees) return { verified: false, divergedAtSecond: second, run };
    if (tick === ticks) return { verified: true, run };
    yield tick / ticks;
  }
}

/** Plays a replay again and compares it with what it recorded. */
export function verifyReplay<T extends GameTypes>(game: Game<T>, replay: Replay): Verdict<T> {
  return finish(verifyInSteps(game, replay));
}
