import { botPlayer, type Player, Run, TICKS_PER_SECOND, type Wishes } from 'oraksil';
import type { View } from 'oraksil/browser';
import { type Wiring, wiringOf } from '../arcade/play/wiring.ts';
import type { Shell } from '../arcade/shell.ts';
import { readGamepads } from '../browser/devices/gamepad.ts';
import { Machine } from '../browser/machine.ts';
import { findImpurity } from '../core/play/plain-data.ts';
import { drawHitboxes, findHitboxes } from './hitboxes.ts';

export type Driver = 'you' | 'bot';

/** When a change makes the run end sooner, it is wound back this far from the end, so that there is something to play. */
const BEFORE_THE_END = 2 * TICKS_PER_SECOND;

/** A run on the bench, which can be stopped, wound back, retuned and taken over. It is never saved. */
export class Rig {
  readonly machine: Machine;
  wiring: Wiring;
  driver: Driver;
  showsHitboxes = false;
  /** What the game last threw, or what is wrong with its state. */
  fault: string | undefined;

  private readonly shell: Shell;
  private seated: Player | undefined;
  private isTakingOver = false;

  constructor(shell: Shell, view: View, wishes: Wishes, driver: Driver) {
    const run = new Run(view.game, wishes);
    this.shell = shell;
    this.machine = new Machine(view, run, shell.speaker);
    this.wiring = wiringOf(shell, view, run.conditions.mode);
    this.driver = driver;
    this.machine.overlay = (picture): void => {
      const { state, tuning } = this.machine.run;
      if (this.showsHitboxes)
        drawHitboxes(picture, this.machine.view.workshop?.hitboxes?.(state, tuning) ?? findHitboxes(state));
    };
  }

  /** Whether recorded inputs lie ahead. */
  get isRewound(): boolean {
    return this.machine.run.now < this.machine.run.tape.length;
  }

  /** Call before ticks are played. Recorded inputs play until they run out or are taken over; then the driver does. */
  seat(): void {
    const { run, view } = this.machine;
    if (this.driver === 'you') readGamepads(this.wiring.decks, this.wiring.bindings);
    if (!this.isRewound) this.isTakingOver = false;
    this.seated ??=
      this.driver === 'bot' && view.bot ? botPlayer(run, view.bot) : () => this.wiring.decks.map((deck) => deck.take());
    this.machine.player = this.isRewound && !this.isTakingOver ? undefined : this.seated;
  }

  takeOver(driver: Driver): void {
    this.driver = driver;
    this.seated = undefined;
    this.isTakingOver = true;
    this.machine.isPaused = false;
  }

  step(): void {
    this.machine.isPaused = true;
    this.attempt(() => {
      this.seat();
      this.machine.tick();
    });
  }

  seek(tick: number): void {
    this.machine.isPaused = true;
    this.attempt(() => this.machine.seek(tick));
    this.seated = undefined;
  }

  restart(): void {
    const { view, run } = this.machine;
    this.attempt(() => this.machine.load(new Run(view.game, run.conditions)));
    this.takeOver(this.driver);
  }

  rework(view: View, tuning?: Wishes['tuning']): void {
    const { machine } = this;
    const { now } = machine.run;
    this.seated = undefined;
    this.attempt(() => {
      if (view !== machine.view) this.wiring = wiringOf(this.shell, view, machine.run.conditions.mode);
      machine.rework(view, tuning);
      if (machine.run.now === now) return;
      machine.seek(machine.run.now - BEFORE_THE_END);
      this.isTakingOver = !machine.isPaused;
    });
  }

  /** Stops at the first sign of a class or a NaN in the state. */
  examine(): void {
    const impurity = findImpurity(this.machine.run.state);
    if (impurity) this.fail(impurity);
  }

  fail(error: unknown): void {
    this.fault = String(error);
    this.machine.isPaused = true;
  }

  private attempt(action: () => void): void {
    this.fault = undefined;
    this.isTakingOver = false;
    try {
      action();
    } catch (error) {
      this.fail(error);
    }
  }
}
