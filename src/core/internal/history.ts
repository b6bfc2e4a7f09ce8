// A run's inputs and check values, which snapshots share with it rather than copy. Each snapshot copies only the last
// two seconds. So those can be rewritten in place, and a rollback costs the same however long the run is. To rewrite
// anything older, the run takes new lists and leaves the old ones to its snapshots.
import { TICKS_PER_SECOND } from '../time.ts';
import { changesWithin, cutInputLog, type InputLog, isLazy, rowOfChange, sameRow } from './input-log.ts';

const RECENT_TICKS = 2 * TICKS_PER_SECOND;

export interface History {
  inputLog: InputLog;
  checks: number[];
}

/** What a snapshot keeps of its run's history. */
export interface HistoryMark extends Readonly<History> {
  /** How many times the history had been cut. */
  readonly cuts: number;
  /** Copies of all that came after tick `from`. */
  readonly recent: Pick<InputLog, 'starts' | 'rows'> & { readonly from: number; readonly checks: readonly number[] };
}

const secondsIn = (ticks: number): number => Math.floor(ticks / TICKS_PER_SECOND);

/** The first tick after which a log no longer holds what it held when it was marked at tick `now`. */
function firstDifference({ inputLog, recent }: HistoryMark, now: number): number {
  let change = changesWithin(inputLog, recent.from);
  for (const [index, start] of recent.starts.entries()) {
    const isSame =
      inputLog.starts[change] === start && sameRow(rowOfChange(inputLog, change), recent.rows[index] ?? []);
    if (!isSame) return Math.min(start, inputLog.starts[change] ?? inputLog.length);
    change++;
  }
  return Math.min(now, inputLog.starts[change] ?? inputLog.length);
}

/** Marks, cuts and restores one history. */
export class HistoryKeeper {
  private readonly history: History;
  private cuts = 0;
  /** The latest tick at which the present lists were marked. */
  private lastMark = 0;

  constructor(history: History) {
    this.history = history;
  }

  mark(now: number): HistoryMark {
    const { inputLog, checks } = this.history;
    const from = Math.max(0, now - RECENT_TICKS);
    const first = changesWithin(inputLog, from);
    const starts = inputLog.starts.slice(first, changesWithin(inputLog, now));
    const rows = starts.map((_, index) => rowOfChange(inputLog, first + index));
    this.lastMark = Math.max(this.lastMark, now);
    const recent = { from, starts, rows, checks: checks.slice(secondsIn(from), secondsIn(now)) };
    return { inputLog, checks, cuts: this.cuts, recent };
  }

  /** Keeps the first `ticks` ticks of `source`, which is this history unless a snapshot's is given. */
  cut(ticks: number, source: History = this.history): void {
    const { history } = this;
    const { inputLog, checks } = source;
    this.cuts++;
    if (inputLog === history.inputLog && !isLazy(inputLog) && this.lastMark - ticks <= RECENT_TICKS) {
      inputLog.starts.length = inputLog.rows.length = changesWithin(inputLog, ticks);
      inputLog.length = ticks;
      checks.length = Math.min(checks.length, secondsIn(ticks));
      return;
    }
    history.inputLog = cutInputLog(inputLog, ticks);
    history.checks = checks.slice(0, secondsIn(ticks));
    this.lastMark = 0;
  }

  /** Returns to the history that was marked at tick `now`, and says whether it had to. Later ticks are then gone. */
  restore(mark: HistoryMark, now: number): boolean {
    if (mark.inputLog === this.history.inputLog && mark.cuts === this.cuts) return false;
    const { recent } = mark;
    const shared = firstDifference(mark, now);
    this.cut(shared, mark);
    const { inputLog, checks } = this.history;
    for (const [index, start] of recent.starts.entries()) {
      if (start < shared) continue;
      inputLog.rows.push(recent.rows[index] ?? []);
      inputLog.starts.push(start);
    }
    inputLog.length = now;
    checks.push(...recent.checks.slice(checks.length - secondsIn(recent.from)));
    return true;
  }
}
