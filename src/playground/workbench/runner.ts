import { hashText } from '../../core/hash.ts';
import { linker } from '../built.ts';
import { CHECK_FILE, type Demo } from '../lessons/lesson.ts';
import type { Mismatch } from '../lessons/trial.ts';
import { diagnose } from '../program/diagnose.ts';
import { type Problem, ProgramError } from '../program/problem.ts';
import type { Draft } from '../projects/draft.ts';
import { type Project, withFile } from '../projects/project.ts';
import type { ProjectStore } from '../projects/project-store.ts';
import type { LogLine } from '../sandbox/log.ts';
import type { Command, Display, GameStatus, Report } from '../sandbox/messages.ts';
import { type Failure, Sandbox } from '../sandbox/sandbox.ts';
import { HangMarker } from './hang-marker.ts';

/** What came of running a program. With neither field, it ran, and passed any check. */
export interface Outcome {
  readonly problem?: Problem | undefined;
  readonly mismatch?: Mismatch | undefined;
}

/** Why nothing runs until the learner asks: the sandbox failed, or the program hung when it was last open. */
export type Hold = Failure | 'hungBefore';

export interface RunnerEvents {
  onChange(): void;
  /** Escape was pressed in the game. */
  onEscape(): void;
}

function isEndless(problem: Problem | undefined): boolean {
  return problem?.mistake === 'endlessLoop' || problem?.mistake === 'endlessRecursion';
}

/** Compiles a draft and runs it in a sandbox, one version at a time, and holds all that the sandbox has reported. */
export class Runner {
  /** Holds the sandbox's frame. Put it in the page before the first run. */
  readonly element: HTMLElement = document.createElement('div');
  status: GameStatus | undefined;
  log: readonly LogLine[] = [];
  problem: Problem | undefined;
  warnings: readonly Problem[] = [];
  hold: Hold | undefined;
  hasFinishedOnce = false;

  private readonly draft: Draft;
  private readonly store: ProjectStore;
  private readonly demo: Demo;
  private readonly events: RunnerEvents;
  private marker: HangMarker | undefined;
  private markedId = '';
  private sandbox: Sandbox | undefined;
  private display: Display | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private lastRun: Project | undefined;
  private loading: { readonly id: number; finish(outcome: Outcome | undefined): void } | undefined;
  private loads = 0;
  private isClosed = false;

  constructor(draft: Draft, store: ProjectStore, demo: Demo, events: RunnerEvents) {
    this.draft = draft;
    this.store = store;
    this.demo = demo;
    this.events = events;
  }

  /** Runs the program for the first time, unless it hung before. The signal closes the sandbox. */
  open(signal: AbortSignal): void {
    const onVisibility = (): void => (document.hidden ? this.marker?.clearIfHealthy() : this.marker?.renew());
    document.addEventListener('visibilitychange', onVisibility, { signal });
    window.addEventListener('pagehide', () => this.marker?.leave(this.isHealthy), { signal });
    signal.addEventListener('abort', () => {
      this.isClosed = true;
      this.sandbox?.close();
      this.marker?.close(this.isHealthy);
    });
    if (this.currentMarker().isSet()) this.setHold('hungBefore');
    else this.update();
  }

  /** Runs the draft if its code or its files have changed. */
  update(): void {
    void this.enqueue(async () => {
      const { sources, assets } = this.draft.project;
      if (sources !== this.lastRun?.sources || assets !== this.lastRun.assets) await this.run();
    });
  }

  /** Runs the draft, though it was held back. */
  release(): void {
    this.setHold(undefined);
    void this.enqueue(() => this.run());
  }

  /** Runs a lesson's check. It gives nothing if the sandbox failed. */
  check(source: string): Promise<Outcome | undefined> {
    this.setHold(undefined);
    return this.enqueue(() => this.run(source));
  }

  configure(display: Display): void {
    this.display = display;
    this.send({ type: 'display', ...display });
  }

  send(command: Command): void {
    this.sandbox?.send(command);
  }

  /** Gives the game the keyboard, and sends it a command. */
  play(command: Command = { type: 'play' }): void {
    if (this.hold) this.release();
    this.sandbox?.frame.focus();
    this.send(command);
  }

  /** An edit that is still being run counts as healthy, so that a reload just after typing is not taken for a hang. */
  private get isHealthy(): boolean {
    return this.hold !== 'hung' && !this.sandbox?.isStuck && !isEndless(this.problem);
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result;
    return result;
  }

  /** Code that has not been stored has no id that lasts, so it is known by its text. */
  private currentMarker(): HangMarker {
    const { id, saveState, project } = this.draft;
    const name = saveState === 'new' ? String(hashText(0, JSON.stringify(project.sources))) : id;
    if (this.marker && name === this.markedId) return this.marker;
    this.marker?.close(true);
    this.markedId = name;
    this.marker = new HangMarker(name, () => this.hold === 'hungBefore' && this.release());
    return this.marker;
  }

  private async run(check?: string): Promise<Outcome | undefined> {
    // The code is stored before it runs, since running it may be the last thing that this page does.
    let stored: Promise<void>;
    do {
      stored = this.draft.stored;
      await stored;
    } while (stored !== this.draft.stored);
    if (this.hold || this.isClosed) return undefined;
    const { project } = this.draft;
    this.lastRun = project;
    const outcome = await this.load(project, check).catch((error: unknown) => {
      if (error instanceof ProgramError) return { problem: error.problem };
      this.fail('offline');
      return undefined;
    });
    const problem = outcome?.problem && diagnose(outcome.problem, project.sources.files);
    this.problem = problem?.file === CHECK_FILE ? undefined : problem;
    this.hasFinishedOnce = true;
    if (outcome && !this.isClosed) this.currentMarker().set(!isEndless(problem));
    this.events.onChange();
    return outcome && { ...outcome, problem };
  }

  private async load(project: Project, check: string | undefined): Promise<Outcome | undefined> {
    const sandbox = this.sandbox ?? this.openSandbox();
    const { sources } = check === undefined ? project : withFile(project, CHECK_FILE, check);
    const roots = check === undefined ? [sources.entry] : [sources.entry, CHECK_FILE];
    const program = await linker.link(sources, Object.keys(project.assets), roots);
    const reading = Object.entries(project.assets).map(async ([path, asset]) => [
      path,
      { id: asset.id, blob: await this.store.blobOf(asset) },
    ]);
    const assets = Object.fromEntries(await Promise.all(reading));
    if (sandbox !== this.sandbox || this.isClosed) return undefined;
    this.warnings = program.warnings.filter(({ file }) => file !== CHECK_FILE);
    this.currentMarker().set(false);
    return new Promise((finish) => {
      this.loading = { id: ++this.loads, finish };
      sandbox.send({ type: 'load', id: this.loads, program, assets, demo: this.demo, isCheck: check !== undefined });
    });
  }

  private openSandbox(): Sandbox {
    this.sandbox = new Sandbox({
      onReport: (report) => this.receive(report),
      onFailure: (failure) => this.fail(failure),
    });
    this.sandbox.frame.title = this.element.title;
    this.element.replaceChildren(this.sandbox.frame);
    if (this.display) this.configure(this.display);
    return this.sandbox;
  }

  private receive(report: Report): void {
    if (report.type === 'pong') return;
    if (report.type === 'status') this.status = report;
    else if (report.type === 'log') this.log = report.lines;
    else if (report.type === 'escape') this.events.onEscape();
    else if (report.type === 'loaded' && report.id === this.loading?.id) this.loading.finish(report);
    else if (report.type === 'problem') {
      this.problem = diagnose(report.problem, this.lastRun?.sources.files ?? {});
      if (isEndless(this.problem)) this.currentMarker().set(false);
    }
    this.events.onChange();
  }

  private fail(failure: Failure): void {
    this.sandbox?.close();
    this.sandbox = this.status = undefined;
    this.loading?.finish(undefined);
    if (!this.isClosed) this.currentMarker().set(failure !== 'hung');
    this.setHold(failure);
  }

  private setHold(hold: Hold | undefined): void {
    this.hold = hold;
    this.hasFinishedOnce ||= hold !== undefined;
    this.events.onChange();
  }
}
