import type { GameEvent, Result, Run, Snapshot } from 'oraksil';
import { appendRow, emptyInputLog, type InputLog, sameRow } from '../../core/internal/input-log.ts';
import { decodeInput, encodeInput } from '../../core/play/input.ts';
import { resultOf } from '../../core/replay/replay.ts';
import type { Codes, SeatInputs } from './seat-inputs.ts';
import { ShownEvents } from './shown-events.ts';

/** Is told what to show of a run. */
export interface RunWatcher {
  /** A tick has been played for the first time. No event is given twice, however often its tick is played. */
  onTick(events: readonly GameEvent[]): void;
  /** A prediction was wrong. `run.state` is now the corrected state of the same tick as `predicted`. */
  onCorrection(predicted: object): void;
  /** Ticks have been played without being shown. */
  onJump(): void;
}

export interface RollbackCounts {
  /** How many times a prediction was wrong, and the run was restored and played again. */
  rollbacks: number;
  replayedTicks: number;
  longestRollback: number;
}

interface PlayedTick {
  readonly inputs: readonly Codes[];
  /** The moment before it. A tick whose inputs were all certain needs none. */
  readonly before: Snapshot | undefined;
  readonly result: Result;
}

/** Plays a run ahead of its confirmed inputs, and plays it again from wherever a prediction turns out to be wrong. */
export class Rollback {
  readonly run: Run;
  readonly counts: RollbackCounts = { rollbacks: 0, replayedTicks: 0, longestRollback: 0 };
  readonly watchers: Set<RunWatcher> = new Set();
  /** The result after the last tick that can no longer change. */
  settled: Result;

  private readonly seats: readonly SeatInputs[];
  private readonly onSettle: (result: Result) => void;
  private readonly shownEvents = new ShownEvents();
  /** The ticks since `settled`, oldest first. */
  private readonly unsettled: PlayedTick[] = [];
  /** What corrected ticks emitted for the first time. */
  private lateEvents: GameEvent[] = [];

  constructor(run: Run, seats: readonly SeatInputs[], onSettle: (result: Result) => void) {
    this.run = run;
    this.seats = seats;
    this.onSettle = onSettle;
    this.settled = resultOf(run);
  }

  /** The last tick for which every seat's input is certain. */
  get confirmed(): number {
    return Math.min(...this.seats.map((seat) => seat.confirmed));
  }

  /** Whether the run is over, and no input still on its way can change that. */
  get isOver(): boolean {
    return this.run.over && this.unsettled.length === 0;
  }

  /** The state that `settled` is the result of. */
  get settledState(): object {
    return this.unsettled[0]?.before?.state ?? this.run.state;
  }

  /** @internal The first ticks' inputs as the server relayed them, however far the run has got. */
  confirmedInputs(ticks: number): InputLog {
    const { channels, players } = this.run;
    const log = emptyInputLog();
    const codesOf = (_: unknown, player: number): number[] =>
      encodeInput(channels, decodeInput(channels, this.seats[player]?.at(log.length + 1) ?? []));
    while (log.length < ticks) appendRow(log, Array.from({ length: players }).flatMap(codesOf));
    return log;
  }

  /** Plays the next tick. Once the run is over, only its effects go on. */
  step(): void {
    const events = [...this.lateEvents, ...(this.run.over ? [] : this.play())];
    this.lateEvents = [];
    for (const watcher of this.watchers) watcher.onTick(events);
  }

  /** Plays up to a tick without showing anything. */
  jumpTo(tick: number): void {
    if (this.run.now >= tick || this.run.over) return;
    while (this.run.now < tick && !this.run.over) this.play();
    for (const watcher of this.watchers) watcher.onJump();
  }

  /** Call when inputs have arrived. */
  correct(): void {
    const wrong = this.unsettled.findIndex(({ inputs, result }) =>
      this.seats.some((seat, index) => !sameRow(seat.at(result.ticks), inputs[index] ?? [])),
    );
    const before = this.unsettled[wrong]?.before;
    if (before) {
      this.unsettled.length = wrong;
      this.playAgainFrom(before);
    }
    this.settle();
  }

  private playAgainFrom(before: Snapshot): void {
    const { run, counts } = this;
    const { now, state: predicted } = run;
    counts.rollbacks++;
    counts.replayedTicks += now - before.now;
    counts.longestRollback = Math.max(counts.longestRollback, now - before.now);
    run.restore(before);
    this.shownEvents.undoAfter(before.now);
    while (run.now < now && !run.over) this.lateEvents.push(...this.play(run.now === before.now ? before : undefined));
    for (const watcher of this.watchers) watcher.onCorrection(predicted);
  }

  private play(snapshot?: Snapshot): GameEvent[] {
    const { run } = this;
    const tick = run.now + 1;
    const inputs = this.seats.map((seat) => seat.at(tick));
    const before = tick > this.confirmed ? (snapshot ?? run.snapshot()) : undefined;
    run.step(...inputs.map((codes) => decodeInput(run.channels, codes)));
    this.unsettled.push({ inputs, before, result: resultOf(run) });
    const events = this.shownEvents.unseen(run.events, tick);
    if (!before) this.settle();
    return events;
  }

  private settle(): void {
    for (const { result } of this.unsettled.splice(0, this.confirmed - this.settled.ticks)) {
      this.settled = result;
      this.onSettle(result);
    }
    this.shownEvents.forgetUpTo(this.settled.ticks);
  }
}
