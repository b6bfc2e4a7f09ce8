import type { Channels } from 'oraksil';

export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Something that a key can be bound to: a button by its name, or one direction of a stick, such as `move.left`. */
export type Action<C extends Channels = Channels> = {
  [Name in keyof C & string]: C[Name] extends 'stick' ? `${Name}.${Direction}` : Name;
}[keyof C & string];

/** For each action, the physical keys that control it, as `KeyboardEvent.code` names them. */
export type Keys<Name extends string = string> = { readonly [Key in Name]?: readonly string[] };

export interface TouchLayout<Name extends string = string> {
  /**
   * How a finger steers. `pad` is a direction pad under the left thumb. `swipe` holds the direction of the last swipe
   * while the finger is down. `{ drag }` moves a stick's player with the finger, given its pixels a tick at full tilt.
   * Default: `pad`.
   */
  readonly steer?: 'pad' | 'swipe' | { readonly drag: number };
  /** Buttons that are held while any finger is down, and get no button on the screen. */
  readonly automatic?: readonly Name[];
}

/**
 * Sticks, and buttons named `left`, `right`, `up` and `down`, steer: they get the arrows, WASD, a gamepad's pad and
 * left stick, and the touch layout's `steer`. The other buttons get, in order, Space or Z, X, C and V; a gamepad's
 * face buttons; and a button each under the right thumb. So most games need set nothing here.
 */
export interface Controls<Name extends string = string> {
  /** Replaces the default keys of the actions that it names. For several players, a list with one table each. */
  readonly keys?: Keys<Name> | readonly Keys<Name>[];
  readonly touch?: TouchLayout<Name>;
}
