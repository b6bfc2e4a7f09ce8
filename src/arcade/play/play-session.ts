import {
  type Conditions,
  GameError,
  type Replay,
  replayOf,
  scoreLead,
  TICKS_PER_SECOND,
  whyUnranked,
  writeReplay,
} from 'oraksil';
import type { MountedGame, View } from 'oraksil/browser';
import { finish } from '../../core/finish.ts';
import { findStateProblem } from '../../core/play/plain-data.ts';
import { RunMissions } from '../missions/run-missions.ts';
import { sendRuns, shouldSend } from '../shared-boards/sending.ts';
import type { Shell } from '../shell.ts';
import { runsOnBoard } from '../storage/boards.ts';
import { contentOfSave, savesOf } from '../storage/game-saves.ts';
import { newRunId, type SavedRun } from '../storage/saved-run.ts';
import type { Course } from './course.ts';
import { jingles } from './jingles.ts';
import { keepProgress } from './keep-progress.ts';

/** A crash loses at most this much of a short run. A long one is slower to write, and is saved less often. */
const SAVE_EVERY = 3 * TICKS_PER_SECOND;
const SAVES_OF_A_LONG_RUN = 400;

export type Phase = 'ready' | 'playing' | 'paused' | 'over' | 'crashed';

export interface PlaySessionOptions {
  readonly game: MountedGame;
  readonly course: Course;
  /** The stored run that this one carries on. */
  readonly resumed?: SavedRun | undefined;
  /** For a resumed run, its missions, counted up to where it stopped. */
  readonly missions?: RunMissions | undefined;
}

/** One run of a mounted game, from the first press to the result, saved as it goes. */
export class PlaySession {
  readonly game: MountedGame;
  readonly course: Course;
  /** A resumed run takes a new id, so that two tabs that carry on the same one both keep theirs. */
  readonly id: string;
  /** The slowest that any of it was played, in percent. */
  readonly speed: number;
  /** The score to beat. */
  readonly record: number | undefined;
  missions: RunMissions;
  phase: Phase;
  error: unknown;
  /** Whether it was an edited game's `start` that threw, so that the error is in no tick. */
  failedToStart = false;

  private readonly shell: Shell;
  private readonly rivalText: string | undefined;
  private replaces: string | undefined;
  private savedAt: number;
  /** A race that starts from a save starts from the rival's, so a race never writes the player's own. */
  private readonly isRace: boolean;
  /** The stored game save that this run goes on from, and that its next one replaces. */
  private gameSaveId: string | undefined;

  constructor(shell: Shell, { game, course, resumed, missions }: PlaySessionOptions) {
    const { speed } = shell.settings;
    this.shell = shell;
    this.game = game;
    this.course = course;
    this.id = newRunId(resumed?.id);
    this.rivalText = course.rival && writeReplay(course.rival);
    this.speed = Math.min(speed, resumed?.claim.speed ?? 100);
    this.phase = resumed ? 'paused' : 'ready';
    this.replaces = resumed?.id;
    this.savedAt = game.run.now;
    this.record = this.board().find(({ id }) => id !== resumed?.id)?.claim.result.score;
    game.configure({ speed: speed / 100 });
    this.isRace = Boolean(course.rival ?? resumed?.rival);
    this.missions = missions ?? new RunMissions(shell, game.loop.view, game.run, this.isRace);
    const own = this.gameSave;
    if (own)
      this.gameSaveId = savesOf(shell.saves.gameSaves, own.game).find(
        (entry) => contentOfSave(entry) === contentOfSave(own),
      )?.id;
  }

  /** The player's save as this run has left it. Retry goes on from it. */
  get gameSave(): { game: string; mode: string; save: object } | undefined {
    const { game, conditions, save } = this.game.run;
    return save && !this.isRace ? { game: game.id, mode: conditions.mode, save } : undefined;
  }

  get replay(): Replay {
    return { ...replayOf(this.game.run), speed: this.speed < 100 ? this.speed : undefined };
  }

  /** What decides the board that this run is on. */
  get rankedRun(): { conditions: Conditions; speed: number } {
    return { conditions: this.game.run.conditions, speed: this.speed };
  }

  get isRecord(): boolean {
    const { game, conditions, status } = this.game.run;
    const isBetter =
      this.record === undefined ? status.score !== 0 : scoreLead(game, { conditions }, status.score, this.record) > 0;
    return isBetter && !whyUnranked(game, { conditions, result: status });
  }

  /** The runs that this one competes with, best first. */
  board(): SavedRun[] {
    return runsOnBoard(this.game.run.game, this.shell.saves.runs, this.rankedRun);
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
    this.attempt(() => this.save(true));
  }

  /** Call when the rules have written or erased the save. */
  storeGameSave(): void {
    if (this.isRace) return;
    const { saves } = this.shell;
    this.gameSaveId = saves.replaceGameSave(this.gameSaveId, this.gameSave);
  }

  /** Call on each event of the rules. */
  countMissions(): void {
    if (this.phase === 'playing' && this.missions.countTick().length > 0) this.shell.speaker.jingle(jingles.mission);
  }

  /** Call after each frame's ticks. */
  afterFrame(): void {
    const { run } = this.game;
    if (this.phase !== 'playing') return;
    if (!run.over && run.now - this.savedAt < Math.max(SAVE_EVERY, run.now / SAVES_OF_A_LONG_RUN)) return;
    this.attempt(() => {
      const problem = findStateProblem(run.state);
      if (problem) throw new GameError(problem);
      if (run.over) this.finish();
      else this.save(true);
    });
  }

  /** Gives the run up. Its score still counts, and it is no longer offered for resuming. */
  abandon(): void {
    this.pause();
    if (this.phase === 'paused') this.close();
    this.phase = 'over';
  }

  /** Plays the inputs so far on an edited game, so that its maker goes on from the same tick. */
  applyEdit(view: View): void {
    const { game, phase } = this;
    const { run } = game;
    if (view === game.loop.view) return;
    // Whatever the new code throws comes back through `crash`.
    this.error = undefined;
    if (phase === 'crashed') this.phase = 'paused';
    game.replace(view);
    game.takeOver();
    this.failedToStart = game.run === run;
    this.missions = new RunMissions(this.shell, view, game.run, this.isRace);
    if (this.error === undefined) this.attempt(() => finish(this.missions.countPast()));
    if (phase === 'over' && !game.run.over && this.error === undefined) this.enter('paused');
    else this.enter(this.phase);
  }

  crash(error: unknown): void {
    if (this.phase === 'crashed') return;
    this.error = error;
    this.enter('crashed');
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.crash(error);
    }
  }

  private finish(): void {
    this.close();
    const outcome = this.game.run.status.outcome === 'won' ? 'won' : 'lost';
    this.shell.speaker.jingle(jingles[this.isRecord ? 'record' : outcome]);
    this.enter('over');
  }

  private close(): void {
    this.save(false);
    sendRuns(this.shell);
    void this.shell.saves.refresh(this.game.run.game);
    if (this.isRecord || this.gameSaveId !== undefined) void this.shell.saves.askToPersist();
  }

  private save(open: boolean): void {
    const { run } = this.game;
    if (run.now === 0) return;
    const course = open && { fixedSeed: this.course.isSeedFixed, ...(this.rivalText && { rival: this.rivalText }) };
    const played = this.replay;
    const replay = writeReplay(played);
    const unsent = !open && shouldSend(this.shell, run.game, played) && { unsent: true };
    this.shell.saves.saveRun({ id: this.id, at: Date.now(), open, replay, ...course, ...unsent }, this.replaces);
    this.replaces = undefined;
    this.savedAt = run.now;
    this.missions.store();
    // A race that starts from a save starts from the rival's.
    if (!(this.isRace && run.conditions.save)) keepProgress(this.shell, run);
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    // After the end the last effects play out.
    if (phase === 'playing' || phase === 'over') this.game.resume();
    else this.game.pause();
    this.shell.isPlaying = phase === 'playing';
    this.shell.isInRun = phase === 'playing' || phase === 'paused';
    this.shell.changed();
  }
}
