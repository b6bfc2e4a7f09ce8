// The part of checking runs that plays them. It is fetched only when there are runs to check.
import { type Game, type Replay, readReplay, writeReplay } from 'oraksil';
import { cutInputLog } from '../../core/internal/input-log.ts';
import { verifyInSteps } from '../../core/replay/verify.ts';
import { originOf, type SavedRun } from './saved-run.ts';

/** `undefined` if this version cannot play the run, which a later one may. */
export function* verdictOf(game: Game, { replay }: SavedRun): Generator<unknown, boolean | undefined> {
  try {
    return (yield* verifyInSteps(game, readReplay(replay))).verified;
  } catch {
    return undefined;
  }
}

/** A run's course and its first `ticks` inputs, as text that is the same whoever saved it and however it was encoded. */
function inputsText({ game, conditions, channels, players, tape }: Replay, ticks: number): string {
  const result = { ticks, score: 0, outcome: 'playing', check: 0 } as const;
  return writeReplay({ game, conditions, channels, players, result, tape: cutInputLog(tape, ticks), checks: [] });
}

/** Of verified runs, those that another holds whole: the same run twice, or an open run that was later carried on. */
export function* findRepeats(runs: readonly SavedRun[]): Generator<void, SavedRun[]> {
  const ticksOf = (run: SavedRun): number => run.claim.result.ticks;
  const repeats: SavedRun[] = [];
  const seen = new Set<string>();
  const longestByOrigin = new Map<string, SavedRun>();
  for (const run of runs.toSorted((a, b) => ticksOf(b) - ticksOf(a))) {
    const inputs = inputsText(readReplay(run.replay), ticksOf(run));
    const longest = longestByOrigin.get(originOf(run.id));
    const isCarriedOn = run.open && longest && inputsText(readReplay(longest.replay), ticksOf(run)) === inputs;
    if (seen.has(inputs) || isCarriedOn) repeats.push(run);
    else if (!longest) longestByOrigin.set(originOf(run.id), run);
    seen.add(inputs);
    yield;
  }
  return repeats;
}
