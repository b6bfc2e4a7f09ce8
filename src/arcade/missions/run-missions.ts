import {
  type Mission,
  type MissionProgress,
  MissionTracker,
  openReplay,
  type Run,
  replayOf,
  TICKS_PER_SECOND,
  whyUnranked,
} from 'oraksil';
import type { View } from 'oraksil/browser';
import { viewOfMode } from '../../browser/view/combine.ts';
import type { Shell } from '../shell.ts';
import { missionKey, missionsOnOffer } from './records.ts';

/** The missions that are on offer when a run begins, followed through it. */
export class RunMissions {
  /** The view of the run's own mode. */
  readonly view: View;

  private readonly shell: Shell;
  private readonly run: Run;
  private readonly tracker: MissionTracker;
  private countedTick = 0;

  /** A race from a save starts from the rival's, so it earns nothing. Nor does a tuned run, or a practice. */
  constructor(shell: Shell, view: View, run: Run, isRace = false) {
    const reason = whyUnranked(run.game, run);
    const earns = reason !== 'tuned' && reason !== 'practice' && !(reason === 'fromSave' && isRace);
    this.shell = shell;
    this.view = viewOfMode(view, run.conditions);
    this.run = run;
    this.tracker = new MissionTracker(earns ? missionsOnOffer(shell, this.view) : []);
  }

  get progress(): readonly MissionProgress[] {
    return this.tracker.progress;
  }

  /** Counts the ticks that were played before this was made, yielding the progress from 0 to 1. */
  *countPast(): Generator<number, void> {
    if (this.progress.length === 0 || this.run.now === 0) return;
    const past = openReplay(this.run.game, replayOf(this.run));
    while (past.now < this.run.now && past.advance()) {
      this.tracker.update(past);
      if (past.now % TICKS_PER_SECOND === 0) yield past.now / this.run.now;
    }
    this.countedTick = past.now;
    this.store();
  }

  /** Counts the tick that has just been played, once, and gives the missions that it completed. */
  countTick(): Mission[] {
    if (this.run.now === this.countedTick) return [];
    this.countedTick = this.run.now;
    const completed = this.tracker.update(this.run);
    if (completed.length > 0) this.store();
    return completed;
  }

  store(): void {
    const bests = this.progress.map(({ mission, best }) => [missionKey(this.view, mission), best]);
    this.shell.saves.advance(Object.fromEntries(bests));
  }
}
