import { type Game, type GameEvent, type Input, type Revision, Run, type RunOptions, type Status } from 'oraksil';
import type { Language, View } from 'oraksil/browser';
import type { Guard } from '../program/guard.ts';
import { checkState } from '../program/replay-edit.ts';
import { type Drawn, pictureOf } from './picture.ts';

/** What a failed check says, in each language: what should have happened, and what did. */
export type Mismatch = Readonly<Record<Language, readonly [expected: string, happened: string]>>;

/** What a check did to the state, after a tick. */
export interface Change {
  readonly tick: number;
  apply(state: object): void;
}

export class CheckFailure extends Error {
  readonly mismatch: Mismatch;
  readonly trial: Trial;

  constructor(trial: Trial, mismatch: Mismatch) {
    super(mismatch.en.join(' '));
    this.mismatch = mismatch;
    this.trial = trial;
  }
}

/** A view whose game makes a check's changes by itself, so that the check's run can be shown and rewound. */
export function withChanges(view: View, changes: readonly Change[]): View {
  if (changes.length === 0) return view;
  const change = (state: object, now: number): object => {
    for (const { tick, apply } of changes) if (tick === now) apply(state);
    return state;
  };
  const changed = <Rules extends Pick<Revision, 'start' | 'step'>>(rules: Rules): Rules => {
    const { start, step } = rules;
    const steps: Revision['step'] = (state, tick) => {
      step?.(state, tick);
      change(state, tick.now);
    };
    return { ...rules, start: start && ((setup) => change(start(setup), 0)), step: step && steps };
  };
  const modes = Object.entries(view.game.modes).map(([name, mode]) => [name, changed(mode)]);
  return { ...view, game: { ...changed<Game>(view.game), modes: Object.fromEntries(modes) } };
}

/** One run of the learner's game, played by a check. */
export class Trial<State extends object = object> {
  /** The learner's view, for its `sounds` and `art`. */
  readonly view: View;
  readonly run: Run;
  /** All that the rules have emitted so far. */
  readonly events: (GameEvent & { readonly tick: number })[] = [];
  readonly changes: Change[] = [];
  private readonly guard: Guard;

  constructor(view: View, options: RunOptions, guard: Guard) {
    this.view = view;
    this.guard = guard;
    this.run = new Run(view.game, options);
  }

  get state(): State {
    return this.run.state as State;
  }

  /** How many ticks have been played. */
  get now(): number {
    return this.run.now;
  }

  get status(): Status {
    return this.run.status;
  }

  /** Plays with these inputs held down. A function is asked again on every tick. */
  hold(input: Partial<Input> | (() => Partial<Input>), ticks = 1): void {
    this.until(() => false, ticks, input);
  }

  wait(ticks = 1): void {
    this.hold({}, ticks);
  }

  /** Plays until something is true, and says whether it came true in time. */
  until(isReached: () => boolean, mostTicks: number, input: Partial<Input> | (() => Partial<Input>) = {}): boolean {
    const { run } = this;
    for (let left = mostTicks; left > 0 && !run.over && !isReached(); left--) {
      this.guard.reset();
      run.step(typeof input === 'function' ? input() : input);
      this.events.push(...run.events.map((event) => ({ ...event, tick: run.now })));
    }
    return isReached();
  }

  /** Sets a scene by changing the state. It is called again when the run is shown, so make any new objects inside it. */
  change(apply: (state: State) => void): void {
    this.changes.push({ tick: this.now, apply });
    apply(this.state);
  }

  /** What is on the screen now, from the back to the front. */
  picture(): Drawn[] {
    this.guard.reset();
    return pictureOf(this.view, this.run);
  }

  /** Ends the check, and shows this moment of the game. */
  fail(mismatch: Mismatch): never {
    // A NaN has an explanation of its own, with a line.
    checkState(this.run, withChanges(this.view, this.changes).game);
    throw new CheckFailure(this, mismatch);
  }

  expect(isRight: boolean, mismatch: Mismatch): void {
    if (!isRight) this.fail(mismatch);
  }
}

/** A step's check. `play` starts a run of the learner's game, with seed 1 unless it is told another. */
export type Check<State extends object = object> = (play: (options?: RunOptions) => Trial<State>) => void;

/** Returns nothing if the game passes. Whatever the learner's code throws is thrown on. */
export function runCheck(check: Check, view: View, guard: Guard): CheckFailure | undefined {
  try {
    check((options = {}) => {
      guard.reset();
      return new Trial(view, options, guard);
    });
    return undefined;
  } catch (error) {
    if (error instanceof CheckFailure) return error;
    throw error;
  }
}
