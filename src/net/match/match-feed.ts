import { type Input, type Run, TICKS_PER_SECOND } from 'oraksil';
import type { Match } from './match.ts';
import type { RunWatcher } from './rollback.ts';
import { standingsOf } from './standings.ts';

/** A run that has ended stays on screen for this many ticks, and a leader for at least this many. */
const LINGER_TICKS = 2 * TICKS_PER_SECOND;
const LEADER_TICKS = 5 * TICKS_PER_SECOND;

/** What one screen shows of a match. Give it to `mountGame` as its `inputs`. */
export class MatchFeed {
  readonly match: Match;
  /** The seat whose run is shown. In a race, a player who is out watches the leader, and so does a spectator. */
  seat: number;
  /** Of two feeds side by side, only the first takes inputs, moves the match on and plays the music. */
  readonly isMain: boolean;

  private readonly ownSeat: number | undefined;
  private watcher: RunWatcher | undefined;
  private changedAt = Number.NEGATIVE_INFINITY;

  /** `screen` counts the local players of a race, from 0. */
  constructor(match: Match, screen = 0) {
    this.match = match;
    this.ownSeat = match.localSeats[screen];
    this.seat = this.ownSeat ?? 0;
    this.isMain = screen === 0;
  }

  get run(): Run {
    return this.match.playOf(this.seat).run;
  }

  /** The other runs of a race that are still being played. */
  get ghosts(): { readonly run: Run; readonly seat: number }[] {
    return this.match.plays.flatMap(({ run }, seat) => (run === this.run || run.over ? [] : [{ run, seat }]));
  }

  /** Tells a watcher about whichever run is shown, in place of the last watcher. */
  watch(watcher: RunWatcher | undefined): void {
    if (this.watcher) for (const { watchers } of this.match.plays) watchers.delete(this.watcher);
    this.watcher = watcher;
    if (watcher) this.match.playOf(this.seat).watchers.add(watcher);
  }

  /** Call on each frame. */
  update(time: number, takeInputs: () => readonly Partial<Input>[]): void {
    const { match, run } = this;
    if (this.isMain) match.update(time, takeInputs);
    const isDone = run.over
      ? match.now >= run.now + LINGER_TICKS
      : this.seat !== this.ownSeat && match.now >= this.changedAt + LEADER_TICKS;
    const leader = match.isRace && isDone && standingsOf(match).find(({ isOut }) => !isOut);
    if (!leader || leader.seat === this.seat) return;
    this.seat = leader.seat;
    this.changedAt = match.now;
    this.watch(this.watcher);
    this.watcher?.onJump();
  }
}
