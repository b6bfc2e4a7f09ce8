/** A number, or the two ends of a range to pick from at random. */
export type Spread = number | readonly [low: number, high: number];

/** A handful of particles thrown from an event's position. */
export interface Burst<Sprite extends string = string> {
  readonly count: number;
  /** Each particle is a square in one of these colours. Default: white. */
  readonly colours?: readonly number[];
  /** Or it is this sprite, which plays its frames once over the particle's life. */
  readonly sprite?: Sprite;
  /** Pixels a tick. Default: 1 to 4. */
  readonly speed?: Spread;
  /** Degrees; 0 is right and 90 is down. Default: all round. */
  readonly angle?: Spread;
  /** Ticks. Default: 15 to 30. */
  readonly life?: Spread;
  /** A square's side in the view's own pixels. It shrinks as it ages. Default: 1 to 3. */
  readonly size?: Spread;
  /** How far from the event's position a particle may start. */
  readonly scatter?: number;
  /** Added to the downward speed each tick. */
  readonly gravity?: number;
  /** A particle's speed is multiplied by this each tick. Default 0.94. */
  readonly drag?: number;
  readonly blend?: 'normal' | 'add';
}

/** What is seen when an event happens. Effects have their own randomness, and never touch the rules. */
export interface Effect<Sprite extends string = string, Word extends string = string> {
  readonly bursts?: readonly Burst<Sprite>[];
  /** A ring that grows to this radius. */
  readonly ring?: { readonly radius: number; readonly colour: number };
  /** How hard the screen shakes, in pixels. */
  readonly shake?: number;
  /** A colour that briefly covers the screen, at most twice a second. */
  readonly flash?: number;
  /** Words that rise from the event's position, such as a score. */
  label?(value: number, words: Readonly<Record<Word, string>>): string;
  readonly labelColour?: number;
}

/** A `label` that shows an event's value as points gained: `+50`. */
export function pointsLabel(points: number): string {
  return `+${points}`;
}
