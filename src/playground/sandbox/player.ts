import { type Input, type Player, Run, TICKS_PER_SECOND } from 'oraksil';
import { type MountedGame, mountGame, type View } from 'oraksil/browser';
import { Scene } from '../../browser/draw/scene.ts';
import { loadFile } from '../../browser/files/load.ts';
import { filesOfView } from '../../browser/files/view-files.ts';
import { viewOfMode } from '../../browser/view/combine.ts';
import { makeArt } from '../../browser/view/make-art.ts';
import { FilesNotLoaded } from '../../parts/asset-file.ts';
import { drawHitboxes } from '../../workshop/hitboxes.ts';
import type { Demo } from '../lessons/lesson.ts';
import { type Change, type Trial, withChanges } from '../lessons/trial.ts';
import type { Guard } from '../program/guard.ts';
import { checkState, type Moment, replayEdit } from '../program/replay-edit.ts';
import type { Display, GameStatus } from './messages.ts';

/** When an edit makes the run end sooner, it is rewound this far from the end, so that there is something to see. */
const BEFORE_THE_END = 2 * TICKS_PER_SECOND;
/** The state is checked, and the page is told of it, once in this many ticks. */
const REFRESH_TICKS = 6;

function demoLength(demo: Demo): number {
  return demo.reduce((sum, [ticks]) => sum + ticks, 0);
}

function demoInput(demo: Demo, now: number): Partial<Input> {
  return demo.find((_, index) => now < demoLength(demo.slice(0, index + 1)))?.[1] ?? {};
}

/** Throws if the view does. One whose files are missing is not drawn: the mounted game says which. */
async function drawOnce(whole: View, run: Run, guard: Guard): Promise<void> {
  const view = viewOfMode(whole, run.conditions);
  const loads = await Promise.allSettled(filesOfView(view, run.state, false).map((file) => loadFile(file)));
  guard.reset();
  await makeArt(view);
  guard.reset();
  try {
    if (loads.every(({ status }) => status === 'fulfilled')) new Scene(view).draw(run);
  } catch (error) {
    if (!(error instanceof FilesNotLoaded)) throw error;
  }
}

export interface PlayerEvents {
  onChange(): void;
  onError(error: unknown): void;
}

/**
 * The game on the screen. It plays a demo until the learner takes over, and from then on plays only while it has the
 * focus. So it waits, at the same moment, while the code is edited.
 */
export class GamePlayer {
  game: MountedGame | undefined;
  private readonly guard: Guard;
  private readonly events: PlayerEvents;
  private display: Display | undefined;
  /** The learner's view, and what a check has done to the run that is shown. */
  private view: View | undefined;
  private changes: readonly Change[] = [];
  /** Set until the learner takes over. */
  private demo: Demo | undefined;
  /** Where the learner was before a series of edits. One of them, half typed, may end the run early or drop a channel. */
  private beforeEdits: { readonly moment: Moment; readonly shown: Moment } | undefined;
  private refreshedAt = 0;

  constructor(guard: Guard, events: PlayerEvents) {
    this.guard = guard;
    this.events = events;
    guard.progress = (): unknown => this.game?.run.now;
  }

  get status(): GameStatus | undefined {
    const { game } = this;
    if (!game) return undefined;
    const { run, loop, devices } = game;
    const words: Readonly<Record<string, string>> = loop.modeView.text?.[game.language] ?? {};
    const phase = game.hasEnded ? 'over' : game.isPaused ? 'paused' : 'playing';
    return {
      type: 'status',
      now: run.now,
      length: run.inputLog.length,
      phase: this.demo && !game.isPaused ? 'demo' : phase,
      score: Number(run.status.score) || 0,
      aspect: loop.modeView.game.size.width / loop.modeView.game.size.height,
      mode: run.conditions.mode,
      modes: Object.keys(run.game.modes),
      keys: devices.bindings
        .filter(({ direction }) => !direction)
        .map(({ action, keys }) => [words[action] ?? action, [...keys]]),
      directions: [...new Set(devices.bindings.flatMap(({ direction }) => direction ?? []))],
      state: this.display?.showsState ? run.state : undefined,
    };
  }

  configure(display: Display): void {
    this.display = display;
    this.game?.configure({ language: display.language, reducedMotion: display.reducedMotion });
    this.game?.setVolumes(this.demo ? { music: 0, effects: 0 } : display.volumes);
  }

  /** Shows edited code at the same moment. If the code throws on the way there, the game on screen is left as it is. */
  async edit(view: View): Promise<void> {
    const { game, beforeEdits } = this;
    const isUnmoved = game?.run === beforeEdits?.shown.run && game?.run.now === beforeEdits?.shown.tick;
    const moment = (isUnmoved && beforeEdits?.moment) || (game && { run: game.run, tick: game.run.now });
    const run = await this.show(view, this.changes, moment);
    this.beforeEdits = moment && { moment, shown: { run, tick: run.now } };
    if (this.demo) this.game?.resume();
  }

  /** Starts from the beginning, with a demo. */
  async open(view: View, demo: Demo): Promise<void> {
    await this.show(view, [], undefined);
    this.setDemo(demo);
    this.game?.resume();
  }

  /** Shows the moment at which a check failed. Edits then show the same moment. */
  async showTrial({ view, changes, run }: Trial): Promise<void> {
    await this.show(view, changes, { run, tick: run.now });
    this.pause();
  }

  /** Plays on. Inputs that were recorded after this tick play first, until the learner presses something. */
  play(): void {
    const { game } = this;
    if (!game) return;
    this.setDemo(undefined);
    if (game.hasEnded) this.restart();
    game.element.focus();
    game.resume();
  }

  pause(): void {
    this.setDemo(undefined);
    this.game?.pause();
  }

  step(): void {
    this.pause();
    this.game?.step();
  }

  seek(tick: number): void {
    this.pause();
    this.game?.seek(tick);
  }

  restart(mode = this.game?.run.conditions.mode): void {
    const { game, view } = this;
    if (!game || !view) return;
    this.changes = [];
    // A demo keeps its course. A person gets the next one, so that random things are seen to be random.
    const seed = game.run.conditions.seed + (this.demo ? 0 : 1);
    game.showRun(view, new Run(view.game, { mode, seed }));
  }

  private async show(view: View, changes: readonly Change[], moment: Moment | undefined): Promise<Run> {
    const changed = withChanges(view, changes);
    const run = replayEdit(changed.game, this.guard, moment);
    if (moment && run.now < moment.tick) run.seek(run.now - BEFORE_THE_END);
    await drawOnce(changed, run, this.guard);
    if (!this.game) {
      this.game = await this.mount(changed);
      if (this.display) this.configure(this.display);
    }
    this.view = view;
    this.changes = changes;
    this.game.showRun(changed, run);
    return run;
  }

  private setDemo(demo: Demo | undefined): void {
    const { game, display } = this;
    if (!game || (!demo && !this.demo)) return;
    this.demo = demo;
    game.takeOver(
      demo
        ? (run): Player =>
            () => [demoInput(demo, run.now)]
        : 'devices',
    );
    game.loop.isTakingOver = false;
    if (display) this.configure(display);
  }

  private takeOver(): void {
    this.setDemo(undefined);
    this.game?.takeOver();
    this.game?.resume();
  }

  private async mount(view: View): Promise<MountedGame> {
    const game = await mountGame(view, document.body, { seed: 1, paused: true, portrait: false });
    const { element } = game;
    const { onChange, onError } = this.events;
    game.loop.overlay = (drawList): void => {
      if (this.display?.showsHitboxes) drawHitboxes(drawList, game.run);
    };
    game.on('error', onError);
    game.on('frame', () => this.afterFrame(game));
    for (const name of ['pause', 'resume', 'end'] as const) game.on(name, onChange);
    element.addEventListener('blur', () => this.demo || game.pause());
    // These come before the game's own listeners, so that the first press already counts.
    const press = (isRestart: boolean): void =>
      !game.hasEnded ? this.takeOver() : isRestart ? this.play() : undefined;
    window.addEventListener('pointerdown', () => press(true), { capture: true });
    window.addEventListener(
      'keydown',
      ({ key, repeat, ctrlKey, metaKey, altKey }) => {
        if (!repeat && !ctrlKey && !metaKey && !altKey && !/^(Tab|Escape|Shift)$/.test(key)) press(key === 'Enter');
      },
      { capture: true },
    );
    window.addEventListener('focus', () => element.focus());
    return game;
  }

  private afterFrame(game: MountedGame): void {
    this.guard.reset();
    if (this.demo && !game.isPaused && (game.hasEnded || game.run.now >= demoLength(this.demo))) this.restart();
    if (Math.abs(game.run.now - this.refreshedAt) < REFRESH_TICKS) return;
    this.refreshedAt = game.run.now;
    this.events.onChange();
    checkState(game.run);
  }
}
