import { type Game, type Replay, readReplay, writeReplay } from 'oraksil';
import { inSlices } from '../../browser/slices.ts';
import { cutInputLog } from '../../core/internal/input-log.ts';
import { verifyInSteps } from '../../core/replay/verify.ts';
import { runsOf, verifiedRunsOf } from './boards.ts';
import type { SaveStore } from './save-store.ts';
import { originOf, type SavedRun } from './saved-run.ts';

/** Verdicts are saved this many at a time, so that a reload in a long import loses little work. */
const BATCH = 50;

/** `undefined` if this version cannot play the run, which a later one may. */
function* verdictOf(game: Game, { replay }: SavedRun): Generator<unknown, boolean | undefined> {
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

/** Plays the stored runs that were not played in this browser, to learn which of them verify. */
export class RunChecker {
  private readonly saves: SaveStore;
  private readonly onChange: () => void;
  /** By game, the check that is under way and its progress, from 0 to 1. */
  private readonly checks = new Map<string, { done: Promise<void>; progress: number }>();
  /** The replays that this version cannot play. */
  private readonly unplayable = new Set<string>();

  constructor(saves: SaveStore, onChange: () => void) {
    this.onChange = onChange;
    this.saves = saves;
  }

  uncheckedRunsOf(gameId: string): SavedRun[] {
    return runsOf(gameId, this.saves.runs).filter(
      ({ verified, replay }) => verified === undefined && !this.unplayable.has(replay),
    );
  }

  /** The progress of a game's check, from 0 to 1, if one is under way. */
  progressOf(gameId: string): number | undefined {
    return this.checks.get(gameId)?.progress;
  }

  /** Resolves once every run of a game has been checked. */
  async check(game: Game): Promise<void> {
    while (this.checks.has(game.id)) await this.checks.get(game.id)?.done;
    const unchecked = this.uncheckedRunsOf(game.id);
    if (unchecked.length === 0) return;
    const done = this.checkAll(game, unchecked).finally(() => {
      this.checks.delete(game.id);
      this.onChange();
    });
    this.checks.set(game.id, { done, progress: 0 });
    this.onChange();
    await done;
  }

  private async checkAll(game: Game, unchecked: readonly SavedRun[]): Promise<void> {
    for (let start = 0; start < unchecked.length; start += BATCH) {
      const verdicts = await inSlices(this.verdictsOf(game, unchecked.slice(start, start + BATCH)));
      Object.assign(this.checks.get(game.id) ?? {}, { progress: Math.min(1, (start + BATCH) / unchecked.length) });
      this.saves.amend(verdicts);
    }
    // Of two that are the same, the first stays, so the runs that were here already go first.
    const isNew = new Set(unchecked.map(({ id }) => id));
    const runs = verifiedRunsOf(game.id, this.saves.runs).sort(
      (a, b) => Number(isNew.has(a.id)) - Number(isNew.has(b.id)),
    );
    this.saves.remove(await inSlices(findRepeats(runs)));
  }

  private *verdictsOf(game: Game, runs: readonly SavedRun[]): Generator<unknown, SavedRun[]> {
    const checked: SavedRun[] = [];
    for (const run of runs) {
      const verified = yield* verdictOf(game, run);
      if (verified === undefined) this.unplayable.add(run.replay);
      else checked.push({ ...run, verified });
      yield;
    }
    return checked;
  }
}
