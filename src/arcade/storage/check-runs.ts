import type { Game } from 'oraksil';
import { inSlices } from '../../browser/slices.ts';
import { runsOf, verifiedRunsOf } from './boards.ts';
import type { SaveStore } from './save-store.ts';
import type { SavedRun } from './saved-run.ts';

/** Verdicts are saved this many at a time, so that a reload in a long import loses little work. */
const BATCH = 50;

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
    const { findRepeats, verdictOf } = await import('./replay-runs.ts');
    for (let start = 0; start < unchecked.length; start += BATCH) {
      const verdicts = await inSlices(
        this.verdictsOf(unchecked.slice(start, start + BATCH), (run) => verdictOf(game, run)),
      );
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

  private *verdictsOf(
    runs: readonly SavedRun[],
    verdictOf: (run: SavedRun) => Generator<unknown, boolean | undefined>,
  ): Generator<unknown, SavedRun[]> {
    const checked: SavedRun[] = [];
    for (const run of runs) {
      const verified = yield* verdictOf(run);
      if (verified === undefined) this.unplayable.add(run.replay);
      else checked.push({ ...run, verified });
      yield;
    }
    return checked;
  }
}
