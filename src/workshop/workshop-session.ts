import { Run, type RunOptions, TICKS_PER_SECOND } from 'oraksil';
import type { MountedGame, View } from 'oraksil/browser';
import { mountInArcade } from '../arcade/play/playfield.tsx';
import type { Shell } from '../arcade/shell.ts';
import type { Renderer } from '../browser/renderer/renderer.ts';
import { describeError } from '../core/errors.ts';
import { findStateProblem } from '../core/play/plain-data.ts';
import { drawHitboxes } from './hitboxes.ts';

export type Driver = 'you' | 'bot';

const INPUTS = { you: 'devices', bot: 'bot' } as const;

/** When a change makes the run end sooner, it is rewound this far from the end, so that there is something to play. */
const BEFORE_THE_END = 2 * TICKS_PER_SECOND;

/** A run in the workshop, which can be stopped, rewound, retuned and taken over. It is never saved. */
export class WorkshopSession {
  readonly game: MountedGame;
  driver: Driver;
  showsHitboxes = false;
  /** What the game last threw, or what is wrong with its state. */
  errorMessage: string | undefined;

  constructor(shell: Shell, renderer: Renderer, view: View, runOptions: RunOptions, driver: Driver) {
    this.game = mountInArcade(shell, renderer, view, new Run(view.game, runOptions), { inputs: INPUTS[driver] });
    this.driver = driver;
    this.game.on('error', (error) => this.fail(error));
    this.game.loop.overlay = (drawList): void => {
      if (this.showsHitboxes) drawHitboxes(drawList, this.game.run);
    };
  }

  takeOver(driver: Driver): void {
    this.driver = driver;
    this.game.takeOver(INPUTS[driver]);
    this.game.resume();
  }

  step(): void {
    this.errorMessage = undefined;
    this.game.step();
  }

  seek(tick: number): void {
    this.errorMessage = undefined;
    this.game.pause();
    this.game.seek(tick);
  }

  restart(): void {
    this.errorMessage = undefined;
    try {
      this.game.restart(this.game.run.conditions);
    } catch (error) {
      this.fail(error);
    }
  }

  reload(view: View, tuning?: RunOptions['tuning']): void {
    const { game } = this;
    const { now } = game.run;
    this.errorMessage = undefined;
    game.replace(view, tuning);
    if (this.errorMessage !== undefined || game.run.now === now) return;
    game.seek(game.run.now - BEFORE_THE_END);
    if (!game.isPaused) game.takeOver(INPUTS[this.driver]);
  }

  /** Stops at the first sign of a class or a NaN in the state. */
  checkState(): void {
    const problem = findStateProblem(this.game.run.state);
    if (problem) this.fail(problem);
  }

  private fail(error: unknown): void {
    this.errorMessage = describeError(error);
    this.game.pause();
  }
}
