import { appendRow, emptyInputLog, rowAt } from '../../core/internal/input-log.ts';

/** One code for each channel. Any that is missing is at rest. */
export type Codes = readonly number[];

/** One seat's inputs, as far as this player knows them. */
export class SeatInputs {
  /** What the server has relayed. Nothing else is certain, not even a player's own inputs: they may have come too late. */
  private readonly log = emptyInputLog();
  /** What this player has chosen for the seat, by tick, until it is confirmed. */
  private readonly chosen = new Map<number, Codes>();

  /** The last tick that is certain. */
  get confirmed(): number {
    return this.log.length;
  }

  /** Sets the input of a tick. The ticks before it keep the last input, and so does this one if it has no codes. */
  confirm(tick: number, codes: Codes): void {
    if (tick <= this.log.length) return;
    this.log.length = tick;
    if (codes.length > 0) {
      this.log.length--;
      appendRow(this.log, codes);
    }
    for (const earlier of this.chosen.keys()) if (earlier <= tick) this.chosen.delete(earlier);
  }

  choose(tick: number, codes: Codes): void {
    if (tick > this.log.length) this.chosen.set(tick, codes);
  }

  /** The input of a tick. For one that is not confirmed, the prediction is that the last input is still held. */
  at(tick: number): Codes {
    return this.chosen.get(tick) ?? rowAt(this.log, tick);
  }
}
