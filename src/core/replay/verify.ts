import { finish } from '../finish.ts';
import type { Game, GameTypes } from '../play/game.ts';
import { type Difference, findDifference, findStateProblem } from '../play/plain-data.ts';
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

/** Why a game cannot be trusted to replay. */
export interface Desync extends Partial<Difference> {
  readonly tick: number;
  readonly message: string;
}

function describe(value: unknown): string {
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

const ADVICE = 'Look for Math.random, a clock, or a variable outside the state.';

function desyncBetween(one: unknown, other: unknown, tick: number, advice: string, name = 'state'): Desync | undefined {
  const difference = findDifference(one, other, name);
  if (!difference) return undefined;
  const message =
    `Two runs with the same seed and inputs differ at tick ${tick}: ${difference.field} is ` +
    `${describe(difference.first)} in one and ${describe(difference.second)} in the other. ${advice}`;
  return { tick, ...difference, message };
}

/** One of the two is restored from a snapshot each second, which exposes anything that rules keep outside their state. */
function desyncSideBySide<T extends GameTypes>(first: Run<T>, second: Run<T>): Desync | undefined {
  do {
    const tick = first.now;
    const areSavesSame = first.saveCell.text === second.saveCell.text;
    const desync =
      desyncBetween(first.state, second.state, tick, ADVICE) ??
      (areSavesSame ? undefined : desyncBetween(first.save, second.save, tick, ADVICE, 'save'));
    if (desync) return desync;
    if (tick % TICKS_PER_SECOND === 0 || tick === first.inputLog.length) {
      const problem = findStateProblem(first.state);
      if (problem) return { tick, message: `By tick ${tick}, ${problem}` };
      second.restore(second.snapshot());
    }
  } while (first.advance() && second.advance());
  return undefined;
}

/**
 * Plays the same inputs twice, side by side, and finds the first tick and field in which the two differ. It also finds
 * rules in which one run leaves something behind for the next.
 */
export function findDesync<T extends GameTypes>(game: Game<T>, replay: Replay): Desync | undefined {
  const first = openReplay(game, replay);
  const opening = first.snapshot().state;
  const fresh = 'Have start build new objects, and use none that was made outside it.';
  const desync =
    desyncSideBySide(first, openReplay(game, replay)) ??
    desyncBetween(opening, openReplay(game, replay).state, 0, fresh);
  if (desync) return desync;
  const { divergedAtSecond, run } = verifyReplay(game, replay);
  if (divergedAtSecond === undefined) return undefined;
  return { tick: run.now, message: `By tick ${run.now}, the run differs from its own recording. ${fresh} ${ADVICE}` };
}
