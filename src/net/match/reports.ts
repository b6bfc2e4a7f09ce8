import { type Result, TICKS_PER_SECOND } from 'oraksil';
import { hashWord } from '../../core/hash.ts';
import type { Report } from '../protocol.ts';

/** A report's trail is text, with six bits of check value in each character. Its characters start at this code. */
const FIRST_CHARACTER = 0x3f;
/** A player who was stalled reports this many seconds late at most, so a mismatch among them is still named to the tick. */
const MOST_AT_ONCE = 10;
const SIX_BITS = 0x3f;

interface Second {
  /** The low bits of each tick's check values, of all the runs together. */
  readonly trail: Uint8Array;
  readonly results: Result[];
}

/** Collects the results of a match's settled ticks into a report for each second. */
export class Reports {
  private readonly seconds = new Map<number, Second>();
  private reported = 0;

  /** Call for each tick of each run, as it settles. */
  add(run: number, result: Result): void {
    const number = Math.ceil(result.ticks / TICKS_PER_SECOND);
    const second = this.seconds.get(number) ?? { trail: new Uint8Array(TICKS_PER_SECOND), results: [] };
    const index = (result.ticks - 1) % TICKS_PER_SECOND;
    this.seconds.set(number, second);
    // The run's number is mixed in, or two racers who play alike would cancel each other out.
    second.trail[index] = (second.trail[index] ?? 0) ^ (hashWord(run, result.check) & SIX_BITS);
    second.results[run] = result;
  }

  /** The new seconds that every run has settled or ended in. After a long jump, the earliest are passed over. */
  take(runs: readonly { readonly settled: Result; readonly isOver: boolean }[]): Report[] {
    const playing = runs.filter(({ isOver }) => !isOver).map(({ settled }) => settled.ticks);
    const latest =
      playing.length > 0
        ? Math.floor(Math.min(...playing) / TICKS_PER_SECOND)
        : Math.ceil(Math.max(...runs.map(({ settled }) => settled.ticks)) / TICKS_PER_SECOND);
    const reports: Report[] = [];
    while (this.reported < latest) {
      const number = ++this.reported;
      const second = this.seconds.get(number);
      this.seconds.delete(number);
      if (!second || number <= latest - MOST_AT_ONCE) continue;
      reports.push({
        tick: number * TICKS_PER_SECOND,
        trail: String.fromCharCode(...second.trail.map((bits) => FIRST_CHARACTER + bits)),
        results: runs.map(({ settled }, run) => second.results[run] ?? settled),
      });
    }
    return reports;
  }
}

/** The first tick at which two reports of one second differ, or `undefined` if they agree. */
export function findMismatch(one: Report, other: Report): number | undefined {
  const index = [...one.trail].findIndex((character, at) => character !== other.trail[at]);
  if (index >= 0) return one.tick - TICKS_PER_SECOND + index + 1;
  return differingRun(one, other) < 0 ? undefined : one.tick;
}

/** The index of the first run whose results differ, or -1. */
export function differingRun(one: Report, other: Report): number {
  return one.results.findIndex(
    ({ check, ticks }, run) => check !== other.results[run]?.check || ticks !== other.results[run]?.ticks,
  );
}
