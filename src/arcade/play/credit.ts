import {
  type Conditions,
  Mistake,
  openReplay,
  type Replay,
  type Run,
  replayOf,
  scoreLead,
  TICKS_PER_SECOND,
  whyUnranked,
  writeReplay,
} from 'oraksil';
import type { View } from 'oraksil/browser';
import { Machine } from '../../browser/machine.ts';
import { findImpurity } from '../../core/play/plain-data.ts';
import { hasInputs } from '../../core/replay/replay.ts';
import { runsOnBoard } from '../keeping/boards.ts';
import { progressKey } from '../keeping/choices.ts';
import { type KeptRun, newRunId } from '../keeping/kept-run.ts';
import type { Shell } from '../shell.ts';
import type { Course } from './course.ts';
import { jingles } from './jingles.ts';
import { type Wiring, wiringOf } from './wiring.ts';

/** A crash loses at most this much of a short run. A long one is slower to write, and is saved less often. */
const SAVE_EVERY = 3 * TICKS_PER_SECOND;
const SAVES_OF_A_LONG_RUN = 400;

export type Phase = 'ready' | 'playing' | 'paused' | 'over' | 'crashed';

export interface CreditPlan {
  readonly view: View;
  readonly run: Run;
  readonly course: Course;
  /** The stored run that this one carries on. */
  readonly resumed?: KeptRun | undefined;
}

/** One go at a game, from the first press to the result, saved as it goes. */
export class Credit {
  readonly machine: Machine;
  wiring: Wiring;
  /** A resumed run takes a new id, so that two tabs that carry on the same one both keep theirs. */
  readonly id: string;
  readonly course: Course;
  /** The slowest that any of it was played, in percent. */
  readonly speed: number;
  /** The score to beat. */
  readonly record: number | undefined;
  phase: Phase;
  error: unknown;
  /** Whether it was an edited game's `start` that threw, so that no tick is to blame. */
  failedToStart = false;

  private readonly shell: Shell;
  private readonly rivalText: string | undefined;
  private replaces: string | undefined;
  private savedAt: number;

  constructor(shell: Shell, { view, run, course, resumed }: CreditPlan) {
    const { speed } = shell.settings;
    const { rival } = course;
    this.shell = shell;
    this.id = newRunId(resumed?.id);
    this.course = course;
    this.rivalText = rival && writeReplay(rival);
    this.wiring = wiringOf(shell, view, run.conditions.mode);
    this.speed = Math.min(speed, resumed?.claim.speed ?? 100);
    this.phase = resumed ? 'paused' : 'ready';
    this.replaces = resumed?.id;
    this.savedAt = run.now;
    this.machine = Object.assign(new Machine(view, run, shell.speaker), { speed: speed / 100, isPaused: true });
    this.machine.load(run, rival && hasInputs(rival) ? openReplay(view.game, rival) : undefined);
    this.machine.player = () => this.wiring.decks.map((deck) => deck.take());
    this.record = this.board().find(({ id }) => id !== resumed?.id)?.claim.result.score;
  }

  get replay(): Replay {
    return { ...replayOf(this.machine.run), speed: this.speed < 100 ? this.speed : undefined };
  }

  /** What decides the board that this run is on. */
  get rankedRun(): { conditions: Conditions; speed: number } {
    return { conditions: this.machine.run.conditions, speed: this.speed };
  }

  get isRecord(): boolean {
    const { game, conditions, status } = this.machine.run;
    const isBetter =
      this.record === undefined ? status.score !== 0 : scoreLead(game, { conditions }, status.score, this.record) > 0;
    return isBetter && !whyUnranked(game, { conditions, result: status });
  }

  /** The runs that this one competes with, best first. */
  board(): KeptRun[] {
    return runsOnBoard(this.machine.run.game, this.shell.vault.runs, this.rankedRun);
  }

  isStoredAs(id: string): boolean {
    return id === this.id || id === this.replaces;
  }

  play(): void {
    if (this.phase === 'ready') this.shell.speaker.jingle(jingles.start);
    if (this.phase === 'ready' || this.phase === 'paused') this.enter('playing');
  }

  pause(): void {
    if (this.phase !== 'playing') return;
    this.enter('paused');
    try {
      this.save(true);
    } catch (error) {
      this.crash(error);
    }
  }

  /** Call after each frame's ticks. */
  keepUp(): void {
    const { run } = this.machine;
    if (this.phase !== 'playing') return;
    if (!run.over && run.now - this.savedAt < Math.max(SAVE_EVERY, run.now / SAVES_OF_A_LONG_RUN)) return;
    const impurity = findImpurity(run.state);
    if (impurity) this.crash(new Mistake(impurity));
    else if (run.over) this.finish();
    else this.save(true);
  }

  /** Gives the run up. Its score still counts, and it is no longer offered for resuming. */
  abandon(): void {
    this.pause();
    if (this.phase === 'paused') this.close();
    this.phase = 'over';
  }

  /** Plays the inputs so far on an edited game, so that its maker keeps their place. */
  takeEdit(view: View): void {
    if (view === this.machine.view) return;
    const { run } = this.machine;
    this.failedToStart = false;
    try {
      this.wiring = wiringOf(this.shell, view, run.conditions.mode);
      this.machine.rework(view);
      if (this.phase === 'crashed' || (this.phase === 'over' && !this.machine.run.over)) this.enter('paused');
      else this.shell.changed();
    } catch (error) {
      this.failedToStart = this.machine.run === run;
      this.phase = 'paused';
      this.crash(error);
    }
  }

  crash(error: unknown): void {
    if (this.phase === 'crashed') return;
    this.error = error;
    this.enter('crashed');
  }

  private finish(): void {
    this.close();
    const outcome = this.machine.run.status.outcome === 'won' ? 'won' : 'lost';
    this.shell.speaker.jingle(jingles[this.isRecord ? 'record' : outcome]);
    this.enter('over');
  }

  private close(): void {
    this.save(false);
    void this.shell.vault.refresh(this.machine.run.game);
    if (this.isRecord) void this.shell.vault.askToPersist();
  }

  private save(open: boolean): void {
    const { run } = this.machine;
    if (run.now === 0) return;
    const course = open && { fixedSeed: this.course.isSeedFixed, ...(this.rivalText && { rival: this.rivalText }) };
    const replay = writeReplay(this.replay);
    this.shell.vault.keep({ id: this.id, at: Date.now(), open, replay, ...course }, this.replaces);
    this.replaces = undefined;
    this.savedAt = run.now;
    // A tuned run unlocks nothing, and nor does one that began with a friend's unlocks.
    const gains = Object.entries(run.status.progress ?? {}).filter(
      ([name]) => Number(run.conditions.options[name]) <= (this.shell.vault.progress[progressKey(run.game, name)] ?? 0),
    );
    if (whyUnranked(run.game, run) === 'tuned') return;
    this.shell.vault.advance(Object.fromEntries(gains.map(([name, value]) => [progressKey(run.game, name), value])));
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.machine.isPaused = phase !== 'playing' && phase !== 'over';
    this.shell.isPlaying = phase === 'playing';
    this.shell.isInRun = phase === 'playing' || phase === 'paused';
    for (const deck of this.wiring.decks) deck.releaseAll();
    this.shell.changed();
  }
}
