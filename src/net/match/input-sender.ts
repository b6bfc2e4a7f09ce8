import { sameRow } from '../../core/internal/input-log.ts';
import type { InputEntry } from '../protocol.ts';
import { HEARTBEAT_TICKS } from '../timing.ts';
import type { Codes } from './seat-inputs.ts';

interface LatestInput {
  tick: number;
  codes: Codes;
  sentTick: number;
}

/** Decides which of a player's inputs to send: every change, and a heartbeat while nothing changes. */
export class InputSender {
  private readonly seats = new Map<number, LatestInput>();
  private entries: InputEntry[] = [];

  add(seat: number, tick: number, codes: Codes): void {
    const last = this.seats.get(seat) ?? { tick: 0, codes: [], sentTick: 0 };
    const isChanged = !sameRow(codes, last.codes);
    this.seats.set(seat, Object.assign(last, { tick, codes }));
    if (isChanged) this.queue(seat, last);
  }

  /** What to send now. A player who has stopped must send all that they have, or the others could wait for ever. */
  take(hasStopped: boolean): InputEntry[] {
    const due = [...this.seats].filter(
      ([, { tick, sentTick }]) => tick - sentTick >= (hasStopped ? 1 : HEARTBEAT_TICKS),
    );
    for (const [seat, latest] of due) this.queue(seat, latest);
    return this.entries.splice(0);
  }

  /** Call after a connection was lost, when the last message may not have arrived. */
  resend(): void {
    for (const latest of this.seats.values()) latest.sentTick = 0;
  }

  private queue(seat: number, latest: LatestInput): void {
    latest.sentTick = latest.tick;
    // Codes that are left off the end count as 0.
    const length = Math.max(latest.codes.findLastIndex((code) => code !== 0) + 1, 1);
    this.entries.push([seat, latest.tick, ...latest.codes.slice(0, length)]);
  }
}
