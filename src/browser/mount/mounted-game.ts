import {
  allBots,
  type GameTypes,
  openReplay,
  type Player,
  type Replay,
  Run,
  type RunOptions,
  randomPlayer,
} from 'oraksil';
import type { MatchFeed } from 'oraksil/net';
import { FilesNotLoaded } from '../../parts/asset-file.ts';
import { everyFrame } from '../clock.ts';
import { viewForOne } from '../devices/bindings.ts';
import { type ChosenControls, Devices } from '../devices/devices.ts';
import type { TouchControls } from '../devices/touch-controls.ts';
import type { Loading } from '../files/loading.ts';
import { GameLoop } from '../game-loop.ts';
import { randomSeed } from '../random-seed.ts';
import type { Speaker, Volumes } from '../sound/speaker.ts';
import { LANGUAGES, type Language } from '../view/text.ts';
import type { View } from '../view/view.ts';
import { FileWait } from './file-wait.ts';
import { Layout } from './layout.ts';
import {
  type DisplayOptions,
  feedIn,
  type InputSource,
  isReplay,
  type MountEvents,
  type MountOptions,
} from './options.ts';
import type { Surface } from './surface.ts';

/** A paused game is painted only once in this many frames: enough to recover from a resize or a lost context. */
const STILL_FRAMES = 12;

/** What a game is given by the page around it. The arcade shares these between its games. */
export interface Host {
  readonly surface: Surface;
  readonly speaker?: Speaker | undefined;
  readonly controls?: ChosenControls | undefined;
  /** A run to carry on, in place of a new one. */
  readonly run?: Run | undefined;
  /** Default: every frame of the display. */
  readonly frames?: typeof everyFrame | undefined;
}

/** One game in a page, from `mountGame`. */
export class MountedGame<T extends GameTypes = GameTypes> {
  /** @internal */
  readonly loop: GameLoop;
  /** @internal */
  readonly layout: Layout;
  /** @internal */
  devices: Devices;
  /** @internal Aborts when the game is destroyed. */
  readonly signal: AbortSignal;
  /** @internal Carries the events of `on`, and `change` for anything that may alter which devices are listened to. */
  readonly signals = new EventTarget();
  /** @internal */
  loading: Loading | undefined;

  private readonly host: Host;
  private readonly files: FileWait;
  private readonly lifetime = new AbortController();
  private readonly portraitQuery = matchMedia('(orientation: portrait)');
  private readonly reducedMotionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  private options: MountOptions;
  private cachedControls: { devices: Devices; language: Language; controls: TouchControls } | undefined;
  /** Whether the whole run is the player's own, so that its saves are theirs. */
  private isOwnRun = false;
  private hasEmittedEnd = false;
  /** Set from an error until something changes, so that a view that throws does not throw on every frame. */
  private hasFailed = false;
  private errorListeners = 0;
  private stillFrames = 0;

  /** @internal */
  constructor(view: View<T>, options: MountOptions<T>, host: Host) {
    const { signal } = this.lifetime;
    this.signal = signal;
    this.host = host;
    this.options = options as MountOptions;
    this.loop = new GameLoop(view as View, host.run ?? this.newRun(view as View), host.speaker);
    this.loop.isPaused = options.paused ?? false;
    this.loop.onEvent = (event): void => this.emit('event', event);
    this.loop.onSave = (): void => this.emitSave();
    this.layout = new Layout(host.surface.canvas);
    this.files = new FileWait(this as MountedGame, {
      hasSound: host.speaker !== undefined,
      onError: (error): void => this.fail(error),
      onLoad: (): void => {
        // Drawing may ask for more.
        if (!this.hasFailed) this.attempt(() => this.paint());
        if (!this.isLoading) this.emit('load', undefined);
      },
    });
    this.devices = this.newDevices();
    this.load(this.loop.run);
    for (const media of [this.portraitQuery, this.reducedMotionQuery])
      media.addEventListener('change', () => this.configure({}), { signal });
    host.surface.canvas.addEventListener(
      'webglcontextlost',
      () => this.takesDevices && !feedIn(this.options) && this.pause(),
      { signal },
    );
    signal.addEventListener(
      'abort',
      (host.frames ?? everyFrame)((time) => this.playFrame(time)),
    );
  }

  /** The run that is being shown. `restart` and `replace` make another, so do not keep it in a variable. */
  get run(): Run<T> {
    return this.loop.run as Run<T>;
  }

  /** The element that holds the game, and that takes the focus. */
  get element(): HTMLElement {
    return this.layout.root;
  }

  get isPaused(): boolean {
    return this.loop.isPaused;
  }

  /** Whether it is waiting for files. No tick passes until they have loaded. */
  get isLoading(): boolean {
    return this.loop.isLoading;
  }

  /** Whether the run is over, or its replay has run out. */
  get hasEnded(): boolean {
    return this.loop.hasEnded;
  }

  /** @internal */
  get takesDevices(): boolean {
    const feed = feedIn(this.options);
    return feed ? feed.isMain && feed.match.localSeats.length > 0 : (this.options.inputs ?? 'devices') === 'devices';
  }

  /** @internal The same elements for as long as they fit, since a thumb may stay on them through a restart. */
  get touchControls(): TouchControls {
    const { devices, language, cachedControls: cached } = this;
    if (cached?.devices === devices && cached.language === language) return cached.controls;
    this.cachedControls = { devices, language, controls: devices.createTouchControls(language) };
    return this.cachedControls.controls;
  }

  /** @internal */
  get language(): Language {
    const ofPage = LANGUAGES.find((known) => document.documentElement.lang.startsWith(known));
    return this.options.language ?? ofPage ?? 'en';
  }

  /** Calls back until the game is destroyed, or the function that it returns is called. */
  on<Name extends keyof MountEvents<T>>(name: Name, listener: (detail: MountEvents<T>[Name]) => void): () => void {
    const listening = new AbortController();
    this.signals.addEventListener(name, (event) => listener((event as CustomEvent).detail), {
      signal: listening.signal,
    });
    if (name === 'error') this.errorListeners++;
    listening.signal.addEventListener('abort', () => name === 'error' && this.errorListeners--);
    return () => listening.abort();
  }

  pause(): void {
    this.setPaused(true);
  }

  resume(): void {
    this.hasFailed = false;
    this.setPaused(false);
  }

  /**
   * Starts a new run from the latest save, and plays. What is given replaces the options that the game was mounted
   * with, from now on: `save: null` is a new game.
   */
  restart(options: RunOptions<T> & Pick<MountOptions<T>, 'inputs' | 'ghost'> = {}): void {
    const before = this.options;
    this.options = { ...before, ...(options as MountOptions) };
    try {
      this.load(this.newRun(this.loop.view));
    } catch (error) {
      this.options = before;
      throw error;
    }
    this.emit('restart', this.run);
    this.resume();
  }

  /** Plays one tick, unless files are loading, and pauses. */
  step(): void {
    this.pause();
    if (!this.isLoading) this.change(() => this.loop.tick());
  }

  /** Goes to a tick that has been played. The recorded inputs play on from there, unless you call `takeOver`. */
  seek(tick: number): void {
    this.change(() => this.loop.seek(tick));
    this.resetPlayer();
  }

  /** Hands the run, from the current tick, to a source of inputs. Any later inputs are dropped. */
  takeOver(inputs: Exclude<InputSource<T>, Replay | MatchFeed> = 'devices'): void {
    this.options = { ...this.options, inputs: inputs as InputSource };
    this.isOwnRun &&= this.takesDevices;
    this.resetPlayer();
    this.loop.isTakingOver = true;
    this.signals.dispatchEvent(new Event('change'));
  }

  /** Plays the inputs so far again, on an edited game or with other tuning, and goes on from the same tick. */
  replace(view: View<T>, tuning?: RunOptions<T>['tuning']): void {
    const isEdited = view !== this.loop.view;
    if (tuning) this.options = { ...this.options, tuning: tuning as RunOptions['tuning'] };
    this.change(() => this.loop.reload(view as View, tuning as RunOptions['tuning']));
    if (isEdited) this.devices = this.newDevices();
    this.resetPlayer();
    this.configure({});
    this.files.loadForView();
  }

  configure(options: DisplayOptions): void {
    this.options = { ...this.options, ...options };
    const { loop, language } = this;
    const {
      reducedMotion = this.reducedMotionQuery.matches,
      portrait = this.portraitQuery.matches,
      record,
      look,
      seats = feedIn(this.options)?.match.seats.map(({ name, isSentFromHere, isBot }) => ({
        name,
        isLocal: isSentFromHere && !isBot,
      })),
      speed = 1,
    } = this.options;
    const { game, text, portrait: portraitSize } = loop.modeView;
    loop.speed = speed;
    loop.present({ language, reducedMotion, portrait, record, look, seats });
    this.layout.describe((portrait && portraitSize) || game.size, text?.[language].title ?? game.id);
    this.signals.dispatchEvent(new Event('change'));
  }

  /** Stops the game, takes it out of the page, and frees its listeners, its sound and its WebGL context. */
  destroy(): void {
    if (this.signal.aborted) return;
    this.loop.isPaused = true;
    this.loading = undefined;
    this.host.speaker?.rewind();
    this.lifetime.abort();
    this.element.remove();
  }

  /** @internal Shows another run, from its current tick. */
  load(run: Run): void {
    const { ghost } = this.options;
    const { modeView, run: last } = this.loop;
    this.loop.load(run, ghost && openReplay(run.game, ghost));
    if (last.conditions.mode !== run.conditions.mode || modeView !== this.loop.modeView || feedIn(this.options))
      this.devices = this.newDevices();
    this.hasEmittedEnd = this.hasFailed = false;
    this.isOwnRun = this.takesDevices && !ghost && !feedIn(this.options);
    this.devices.releaseAll();
    this.resetPlayer();
    this.configure({});
    this.files.loadForView();
  }

  /** @internal Shows a run of an edited game, which the caller has already played to the right tick. */
  showRun(view: View, run: Run): void {
    this.loop.view = view;
    this.load(run);
  }

  /** @internal */
  setVolumes(volumes: Volumes): void {
    this.host.speaker?.setVolumes(volumes);
  }

  /** @internal */
  paint(): void {
    if (this.isLoading) return;
    try {
      const { drawList, progress } = this.loop.frame();
      this.host.surface.paint(drawList, progress);
    } catch (error) {
      if (!(error instanceof FilesNotLoaded)) throw error;
      this.files.waitFor(error.files);
    }
  }

  private newRun({ game }: View): Run {
    const { inputs, ghost, mode, revision, seed = randomSeed(), options, tuning, save } = this.options;
    if (isReplay(inputs)) return openReplay(game, inputs);
    return (
      feedIn(this.options)?.run ?? new Run(game, ghost?.conditions ?? { mode, revision, seed, options, tuning, save })
    );
  }

  private newDevices(): Devices {
    const { modeView, run } = this.loop;
    const isAlone = feedIn(this.options)?.match.localSeats.length === 1;
    return new Devices(isAlone ? viewForOne(modeView) : modeView, run.conditions.mode, this.host.controls);
  }

  /** A bot remembers what it has seen, so a new one is made whenever the run jumps. */
  private resetPlayer(): void {
    const { inputs = 'devices' } = this.options;
    const { run, modeView } = this.loop;
    const makePlayer = (): Player => {
      if (typeof inputs === 'function') return inputs(run);
      if (inputs !== 'bot') return () => this.devices.take();
      return modeView.bot ? allBots(run, modeView.bot) : randomPlayer(run);
    };
    // It is made in the first tick that needs it, where what it throws is reported like any other error.
    let player: Player | undefined;
    const play: Player = () => {
      player ??= makePlayer();
      return player();
    };
    this.loop.player = isReplay(inputs) ? undefined : play;
    this.loop.follow(feedIn(this.options));
  }

  private setPaused(isPaused: boolean): void {
    if (this.loop.isPaused === isPaused) return;
    this.loop.isPaused = isPaused;
    this.devices.releaseAll();
    this.signals.dispatchEvent(new Event('change'));
    this.emit(isPaused ? 'pause' : 'resume', undefined);
  }

  private playFrame(time: number): void {
    const { loop } = this;
    this.attempt(() => {
      this.signals.dispatchEvent(new Event('beforeframe'));
      loop.playUntil(time);
      this.emitEnd();
      this.emit('frame', this.run);
      if (this.signal.aborted || this.hasFailed || (loop.isStill && this.stillFrames++ % STILL_FRAMES !== 0)) return;
      this.paint();
    });
  }

  private emitSave(): void {
    if (!this.isOwnRun) return;
    this.options = { ...this.options, save: this.run.save };
    this.emit('save', this.run.save);
  }

  private emitEnd(): void {
    if (this.hasEnded === this.hasEmittedEnd) return;
    this.hasEmittedEnd = this.hasEnded;
    this.signals.dispatchEvent(new Event('change'));
    if (this.hasEnded) this.emit('end', this.run.status);
  }

  /** Makes a change that may fix the last error, or throw a new one. */
  private change(action: () => void): void {
    this.hasFailed = false;
    this.attempt(action);
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    if (this.hasFailed) return;
    this.hasFailed = true;
    if (this.errorListeners === 0) reportError(error);
    this.emit('error', error);
    this.pause();
  }

  private emit<Name extends keyof MountEvents<T>>(name: Name, detail: MountEvents<T>[Name]): void {
    this.signals.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
