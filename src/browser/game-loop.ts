import { type GameEvent, type Player, Run, type RunOptions } from 'oraksil';
import type { MatchFeed } from 'oraksil/net';
import { Clock } from '../core/clock.ts';
import { remapChannels } from '../core/internal/input-log.ts';
import { channelsOf } from '../core/play/combine.ts';
import type { DrawList } from './draw/draw-list.ts';
import { type Presentation, Scene } from './draw/scene.ts';
import type { Speaker } from './sound/speaker.ts';
import { viewOfMode } from './view/combine.ts';
import type { View } from './view/view.ts';

/** What to paint in one frame of the display. */
export interface Frame {
  readonly drawList: DrawList;
  /** How far it is from the last tick to the next. */
  readonly progress: number;
}

/** Plays a run in real time, with its ghost, effects and sound. It needs no browser: a mounted game gives it frames. */
export class GameLoop {
  /** The whole game's view, and that of the run's own mode. */
  view: View;
  modeView: View;
  run: Run;
  ghost: Run | undefined;
  /** Who gives the inputs once the recorded ones have run out. */
  player: Player | undefined;
  /** When set, `player` gives the next input, and any recorded inputs after this tick are dropped. */
  isTakingOver = false;
  speed = 1;
  isPaused = false;
  /** While files load, no tick passes, paused or not. */
  isLoading = false;
  /** Milliseconds that the last tick and the last drawing took. */
  readonly costs = { tick: 0, draw: 0 };
  /** Draws on top of what the view drew. */
  overlay: ((drawList: DrawList) => void) | undefined;
  onEvent: ((event: GameEvent) => void) | undefined;
  /** Called when a new tick changes the save, and never for a recorded tick that is played again. */
  onSave: (() => void) | undefined;

  private readonly speaker: Speaker | undefined;
  private readonly clock = new Clock();
  private scene: Scene;
  /** In a match, this plays the ticks, and the loop only shows them. */
  private feed: MatchFeed | undefined;
  private presentation: Presentation = {};
  private isStale = true;

  constructor(view: View, run: Run, speaker?: Speaker) {
    this.view = view;
    this.run = run;
    this.speaker = speaker;
    this.modeView = viewOfMode(view, run.conditions);
    this.scene = new Scene(this.modeView);
  }

  /** Whether there is no next tick to play. */
  get hasEnded(): boolean {
    if (this.feed) return this.feed.match.isOver || this.feed.match.isStopped;
    return this.run.over || (!this.player && this.run.now >= this.run.inputLog.length);
  }

  /** Whether the next frame would look just like the last. */
  get isStill(): boolean {
    return this.isPaused && !this.isStale;
  }

  /** Makes the view draw again, though no tick has passed. */
  redraw(): void {
    this.isStale = true;
  }

  present(presentation: Presentation): void {
    this.presentation = presentation;
    this.isStale = true;
  }

  /** Plays another run from its current tick. */
  load(run: Run, ghost?: Run): void {
    const modeView = viewOfMode(this.view, run.conditions);
    if (modeView !== this.modeView) this.scene = new Scene(modeView);
    this.modeView = modeView;
    this.run = run;
    this.ghost = ghost;
    this.speaker?.rewind();
    this.cut();
  }

  /** Shows a match, until it is given another or none. `player` gives the inputs of its local seats. */
  follow(feed: MatchFeed | undefined): void {
    this.feed?.watch(undefined);
    this.feed = feed;
    feed?.watch({
      onTick: (events) => {
        this.show(events);
        for (const event of events) this.onEvent?.(event);
      },
      onCorrection: (predicted) => {
        this.scene.drawList.correct(predicted, this.run.state);
        this.isStale = true;
      },
      onJump: () => {
        this.run = feed.run;
        this.cut();
      },
    });
  }

  /** Plays the inputs so far again, on an edited game or with other tuning, and goes on from the same tick. */
  reload(view: View, tuning: RunOptions['tuning'] = this.run.conditions.tuning): void {
    const { conditions, inputLog, now } = this.run;
    this.view = view;
    this.modeView = viewOfMode(view, { mode: conditions.mode });
    this.scene = new Scene(this.modeView);
    this.run = new Run(
      view.game,
      { ...conditions, revision: undefined, tuning },
      remapChannels(inputLog, this.run, channelsOf(view.game, this.modeView.game)),
    );
    this.seek(now);
  }

  seek(tick: number): void {
    this.run.seek(tick);
    this.cut();
  }

  /** Plays one tick. After the end, only the effects go on. */
  tick(): void {
    const { run } = this;
    if (this.feed) return;
    const isPlaying = !this.hasEnded;
    let isSaveNew = false;
    if (isPlaying) {
      const inputs = run.now < run.inputLog.length && !this.isTakingOver ? undefined : this.player?.();
      this.isTakingOver = false;
      const began = performance.now();
      const { text } = run.saveCell;
      if (inputs) run.step(...inputs);
      else run.advance();
      isSaveNew = inputs !== undefined && run.saveCell.text !== text;
      this.costs.tick = performance.now() - began;
      this.ghost?.advance();
    }
    this.show(isPlaying ? run.events : []);
    // Last, since a listener may restart the game.
    if (isSaveNew) this.onSave?.();
    if (isPlaying) for (const event of run.events) this.onEvent?.(event);
  }

  /** Plays the ticks that are due at this time, in milliseconds. */
  playUntil(time: number): void {
    const { feed } = this;
    if (this.isPaused || this.isLoading) {
      this.clock.stop();
      feed?.match.pause();
    } else if (feed) feed.update(time, () => this.player?.() ?? []);
    else
      for (let due = this.clock.ticksDue(time, this.speed); due > 0 && !this.isPaused && !this.isLoading; due--)
        this.tick();
    if (feed?.isMain === false) return;
    const audible = this.isPaused || this.isLoading || this.hasEnded ? undefined : this.modeView;
    this.speaker?.music(audible?.music?.(this.run.state));
    this.speaker?.loops(audible?.loops?.(this.run.state) ?? []);
  }

  /** The view draws once for each tick that is shown, however many frames show it. */
  frame(): Frame {
    if (this.isStale) {
      const began = performance.now();
      const { ghost, run } = this;
      const rivals = this.feed?.ghosts.map(({ run, seat }) => ({ run, name: this.presentation.seats?.[seat]?.name }));
      const drawList = this.scene.draw(run, this.presentation, ghost?.now === run.now ? ghost : undefined, rivals);
      this.overlay?.(drawList);
      this.costs.draw = performance.now() - began;
      this.isStale = false;
    }
    const { progress } = this.feed?.match ?? this.clock;
    return { drawList: this.scene.drawList, progress: this.isPaused || this.hasEnded || this.run.over ? 1 : progress };
  }

  /** Starts the sounds and effects of one tick. */
  private show(events: readonly GameEvent[]): void {
    for (const { name, value } of events) {
      const sound = this.modeView.sounds?.[name];
      if (sound) this.speaker?.play(sound, value);
    }
    this.scene.handleEvents(events);
    this.isStale = true;
  }

  private cut(): void {
    this.isTakingOver = false;
    this.ghost?.seek(this.run.now);
    this.scene.cut();
    this.clock.stop();
    this.isStale = true;
  }
}
