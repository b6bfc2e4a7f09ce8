/** Edges this close, in pixels, are touching. It absorbs the rounding in a moving platform's earlier position. */
export const TOUCH = 1e-6;

/**
 * The positions that a body can reach along one axis in this tick: from `min` to `max`. All platforms are added before the
 * body moves, so their order does not change where it ends.
 */
export class Gap<P> {
  min: number = Number.NEGATIVE_INFINITY;
  max: number = Number.POSITIVE_INFINITY;
  atMin: P | undefined;
  atMax: P | undefined;
  /** Where several platforms share an edge, a body stands on the last but runs into the first. Replays depend on both. */
  lastAtMax: P | undefined;
  /** Whether `lastAtMax` comes after `atMin` in the list. */
  isMaxLater = false;
  /** How fast each end comes towards the body, in pixels a tick. */
  private minSpeed = 0;
  private maxSpeed = 0;
  /** Whether a platform is already inside the body, and still moving towards that end. */
  private isPressedToMin = false;
  private isPressedToMax = false;
  private readonly position: number;

  constructor(position: number) {
    this.position = position;
  }

  /** A platform that stops the body at `edge`, if the body's position was less than that. It has just moved by `speed`. */
  addOneWay(platform: P, edge: number, speed: number): void {
    if (this.position + speed > edge + TOUCH || edge > this.max) return;
    this.lastAtMax = platform;
    this.isMaxLater = true;
    this.maxSpeed = edge < this.max ? -speed : Math.min(this.maxSpeed, -speed);
    if (edge < this.max) this.atMax = platform;
    this.max = edge;
  }

  /** A platform that the body is inside at any position between `low` and `high`. */
  addSolid(platform: P, low: number, high: number, speed: number): void {
    const start = this.position + speed;
    if (start <= low + TOUCH) this.addOneWay(platform, low, speed);
    else if (start >= high - TOUCH) this.addAtMin(platform, high, speed);
    else if (this.position > low && this.position < high) {
      if (speed < 0) this.isPressedToMin = true;
      if (speed > 0) this.isPressedToMax = true;
    }
  }

  private addAtMin(platform: P, edge: number, speed: number): void {
    if (edge < this.min) return;
    this.minSpeed = edge > this.min ? speed : Math.min(this.minSpeed, speed);
    if (edge === this.min) return;
    this.min = edge;
    this.atMin = platform;
    this.isMaxLater = false;
  }

  private get isHeldAtMin(): boolean {
    return this.isPressedToMin && this.min >= this.position - TOUCH;
  }

  private get isHeldAtMax(): boolean {
    return this.isPressedToMax && this.max <= this.position + TOUCH;
  }

  /** Whether the body has no room. Each end may be `TOUCH` past it and only be touching. */
  get isClosed(): boolean {
    return this.min > this.max + 2 * TOUCH || this.isHeldAtMin || this.isHeldAtMax;
  }

  /** Where a body that moves towards `target` ends. With no room, that is against the slower end. */
  clamp(target: number): number {
    if (this.min > this.max) return this.minSpeed < this.maxSpeed ? this.min : this.max;
    if (this.isHeldAtMax) return this.max;
    return this.isHeldAtMin ? this.min : Math.min(Math.max(target, this.min), this.max);
  }
}
