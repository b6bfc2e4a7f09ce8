import type { Mask, Rect, Vector } from 'oraksil';
import type { MarkovChain, MotionTable, Swarm } from 'oraksil/parts';

/** A shape that the rules test for hits, in the world's coordinates. A mask is placed by its top-left corner. */
export type Hitbox = Rect | (Vector & { readonly radius: number }) | (Vector & { readonly mask: Mask }) | Swarm;

export interface Terrain {
  readonly chain: MarkovChain<number>;
  /** A state's height in tiles. Below 0 is a pit. */
  heightOf(state: number): number;
}

/** What a game shows of itself in the workshop. */
export interface WorkshopData<State = object, Name extends string = string> {
  /** Default: every rect, circle and swarm in the state. */
  hitboxes?(state: State, tuning: Readonly<Record<Name, number>>): readonly Hitbox[];
  /** What the terrain editor starts with. */
  readonly terrain?: Terrain;
  /** What the motion editor starts with. */
  readonly motion?: MotionTable;
}
