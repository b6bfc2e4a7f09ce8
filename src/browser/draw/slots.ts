/** A slot that has gone unused for this many rounds may be given to something else. A blinking sprite keeps its own. */
const KEPT_ROUNDS = 16;
const FIRST_SLOTS = 256;

/**
 * Gives each object a few numbers of its own, in one array. With a `WeakMap` of small objects instead, fetching them from
 * all over memory takes as long as the rest of drawing a sprite.
 */
export class Slots {
  numbers = new Float64Array(0);
  private readonly size: number;
  private readonly slotOf = new Map<object, number>();
  private readonly owners: (object | undefined)[] = [];
  private readonly lastRounds: number[] = [];
  private readonly free: number[] = [];
  /** The slots in the order of their use. A view mostly draws the same things in the same order as the last time. */
  private readonly order: number[] = [];
  private uses = 0;
  private round = 0;

  /** `size` is how many numbers each object has. */
  constructor(size: number) {
    this.size = size;
  }

  beginRound(): void {
    this.round++;
    this.uses = 0;
  }

  /** Where an object's numbers start. Those of one that is new are all NaN. This may replace `numbers`. */
  use(owner: object): number {
    let slot = this.order[this.uses];
    if (slot === undefined || this.owners[slot] !== owner) {
      slot = this.slotOf.get(owner) ?? this.take(owner);
      this.order[this.uses] = slot;
    }
    this.uses++;
    this.lastRounds[slot] = this.round;
    return slot * this.size;
  }

  /** Where an object's numbers start, if it has any. */
  find(owner: object): number | undefined {
    const slot = this.slotOf.get(owner);
    return slot === undefined ? undefined : slot * this.size;
  }

  handOver(from: object, to: object): void {
    const slot = this.slotOf.get(from);
    if (slot === undefined || from === to) return;
    this.release(to);
    this.slotOf.delete(from);
    this.slotOf.set(to, slot);
    this.owners[slot] = to;
  }

  private take(owner: object): number {
    if (this.free.length === 0) this.makeRoom();
    const slot = this.free.pop() as number;
    this.slotOf.set(owner, slot);
    this.owners[slot] = owner;
    this.numbers.fill(Number.NaN, slot * this.size, (slot + 1) * this.size);
    return slot;
  }

  private release(owner: object): void {
    const slot = this.slotOf.get(owner);
    if (slot === undefined) return;
    this.slotOf.delete(owner);
    this.owners[slot] = undefined;
    this.free.push(slot);
  }

  /** Frees the slots that are out of use, and doubles the array if that leaves less than a quarter free. */
  private makeRoom(): void {
    const { owners, numbers } = this;
    for (const [owner, slot] of this.slotOf) {
      if (this.round - (this.lastRounds[slot] as number) > KEPT_ROUNDS) this.release(owner);
    }
    const { length } = owners;
    if (4 * this.free.length > length) return;
    for (let added = 0; added < Math.max(length, FIRST_SLOTS); added++) {
      owners.push(undefined);
      this.lastRounds.push(0);
    }
    for (let slot = owners.length - 1; slot >= length; slot--) this.free.push(slot);
    this.numbers = new Float64Array(owners.length * this.size);
    this.numbers.set(numbers);
  }
}
