import { type GameEvent, removeWhere } from 'oraksil';

/** An event that was shown, and then undone, stands in for one of its name that comes within this many ticks. */
const SAME_EVENT_TICKS = 12;

interface Shown {
  readonly name: string;
  readonly tick: number;
}

/** Keeps a rollback from repeating sounds and effects. What a corrected tick emits for the first time is still shown. */
export class ShownEvents {
  private readonly shown: Shown[] = [];
  private readonly undone: Shown[] = [];

  /** Call when the ticks after `tick` are about to be played again. */
  undoAfter(tick: number): void {
    this.undone.push(...this.shown.filter((event) => event.tick > tick));
    removeWhere(this.shown, (event) => event.tick > tick);
  }

  /** Of a tick's events, those that have not been shown already. */
  unseen(events: readonly GameEvent[], tick: number): GameEvent[] {
    return events.filter(({ name }) => {
      const index = this.undone.findIndex((old) => old.name === name && Math.abs(old.tick - tick) <= SAME_EVENT_TICKS);
      if (index >= 0) this.undone.splice(index, 1);
      this.shown.push({ name, tick });
      return index < 0;
    });
  }

  /** Call when no tick up to this one can be played again. */
  forgetUpTo(tick: number): void {
    removeWhere(this.shown, (event) => event.tick <= tick);
    removeWhere(this.undone, (event) => event.tick <= tick - SAME_EVENT_TICKS);
  }
}
