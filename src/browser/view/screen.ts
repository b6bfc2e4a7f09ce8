import type { Conditions, Pixels, Rect, Size, Vector } from 'oraksil';
import type { VisibleTile } from 'oraksil/parts';
import type { Font } from '../files/font-file.ts';

/** The names that a view gives to things, as types. */
export interface ViewNames {
  sprite: string;
  layer: string;
  word: string;
  tuning: string;
}

export interface LayerOption<Layer extends string = string> {
  /** Default: the layer set by `screen.layer`, which starts as `play` if there is one, or else the first. */
  layer?: Layer;
}

export interface TilesOptions<Layer extends string = string> extends LayerOption<Layer> {
  /** From 0, clear, to 1, solid. */
  alpha?: number;
  /** Whether this is smooth art, or pixel art. Default: the view's `smooth`. Text goes by its font instead. */
  smooth?: boolean;
}

/**
 * What every drawing call takes.
 *
 * Between ticks, a thing is drawn part of the way from where it last was. It is recognised by the object passed as its
 * position, so pass the state's own object, and use `offset` for a shadow or a turret. A move of 64 pixels or more is a
 * teleport, and is not smoothed.
 */
export interface DrawOptions<Layer extends string = string> extends TilesOptions<Layer> {
  /** Added to the position. */
  offset?: Vector;
  /** For a position that was computed: the state object whose movement it shares. */
  follows?: Vector;
  /** For a position computed from the tick, such as a cloud's: how far it moved in this tick. */
  drift?: Vector;
  /** `add` is for light. */
  blend?: 'normal' | 'add';
}

export interface SpriteOptions<Layer extends string = string> extends DrawOptions<Layer> {
  /** Which frame of the sprite. It wraps round. */
  frame?: number;
  /**
   * Which point of the sprite goes at the position; it also turns and scales about it. `{ x: 1, y: 0 }` is top right.
   */
  anchor?: 'topLeft' | 'centre' | 'bottom' | Vector;
  /** In screen pixels. Default: the picture's size times the view's `pixelSize`. */
  size?: Size;
  /** For squash and stretch. */
  scale?: number | Vector;
  /** Degrees, clockwise. */
  angle?: number;
  /** Mirrors the sprite where it stands. */
  flipX?: boolean;
  flipY?: boolean;
  /** Multiplies the colours by 0xRRGGBB. */
  tint?: number;
  /** Draws only the shape, in this colour: for shadows and hit flashes. */
  silhouette?: number;
  /** Tiles the sprite across the screen, through the position given. */
  repeat?: 'x' | 'y' | 'both';
}

export interface TextOptions<Layer extends string = string> extends DrawOptions<Layer> {
  /** Default: white. */
  colour?: number;
  /** Default: the view's `font`. */
  font?: Font | undefined;
  /** Screen pixels to one pixel of the font. The built-in font's lines are 14 high. Default 2. */
  scale?: number;
  /** Which part of the top edge goes at the position. Default: left. */
  align?: 'left' | 'centre' | 'right';
  /** The colour of a line round the letters, or `null` for none. Default: `colours.ink`, which is nearly black. */
  outline?: number | null;
}

export interface StrokeOptions<Layer extends string = string> extends DrawOptions<Layer> {
  /** Draws only an outline, or a line, this thick in screen pixels. */
  thickness?: number;
}

/** Many things as parallel arrays. Members 0 to `count` - 1 are drawn by their centres. */
export interface SwarmView {
  readonly count: number;
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  /** How far each moved in this tick. */
  readonly vx: ArrayLike<number>;
  readonly vy: ArrayLike<number>;
}

export interface SwarmOptions<Layer extends string = string> extends TilesOptions<Layer> {
  /** Each member's frame of the sprite, or one frame for all. */
  frame?: ArrayLike<number> | number;
  /** The frames, drawn pointing right, that are turned to face the way their member moves. `true` is all of them. */
  facing?: boolean | readonly number[];
}

/** Calls `draw` for each tile that shows in an area of the world, from the back to the front. */
export type ChooseTiles = (area: Rect, draw: (tile: VisibleTile) => void) => void;

/** Who is playing in one seat of a game for several. */
export interface Seat {
  readonly name: string;
  /** Whether they play at this screen, and not over the network or as a bot. */
  readonly isLocal: boolean;
}

/** What a view draws on. Calls are immediate, like Pygame's `blit`: within a layer, later ones cover earlier ones. */
export interface Screen<Names extends ViewNames = ViewNames> extends Readonly<Size> {
  /** Whether the view's `portrait` size is in use. */
  readonly portrait: boolean;
  /** The tick being drawn. Animate scenery with it, and rewinding will need no help. */
  readonly tick: number;
  /** The view's text in the player's language. */
  readonly words: Readonly<Record<Names['word'], string>>;
  /** The score to beat, if there is one. */
  readonly record: number | undefined;
  /** In a match, who plays each player, in order. Otherwise it is empty. */
  readonly seats: readonly Seat[];
  readonly conditions: Conditions;
  readonly tuning: Readonly<Record<Names['tuning'], number>>;
  /** When set, draw nothing that flashes or shakes. */
  readonly reducedMotion: boolean;
  /** The view's own font, if it has one: for `measureText` and `wrapText`. */
  readonly font: Font | undefined;

  /**
   * Puts this point of the world at the screen's top left, for the whole frame. `zoom` enlarges all but `fixed` layers.
   */
  camera(topLeft: Vector, zoom?: number): void;
  /** Sets the layer for the calls that follow. */
  layer(name: Names['layer']): void;
  /** A sprite's pictures, as for their size. */
  framesOf(name: Names['sprite']): readonly Pixels[];
  sprite(name: Names['sprite'], at: Vector, options?: SpriteOptions<Names['layer']>): void;
  /** Draws thousands of things in one call. */
  swarm(name: Names['sprite'], members: SwarmView, options?: SwarmOptions<Names['layer']>): void;
  /** Draws tiles that are chosen for each frame, once the camera's position is known. `drawMap` is built on it. */
  tiles(choose: ChooseTiles, options?: TilesOptions<Names['layer']>): void;
  text(text: string, at: Vector, options?: TextOptions<Names['layer']>): void;
  rect(box: Rect, colour: number, options?: StrokeOptions<Names['layer']>): void;
  /** A circle made of the view's own pixels, unless it is smooth. */
  circle(centre: Vector, radius: number, colour: number, options?: StrokeOptions<Names['layer']>): void;
  line(from: Vector, to: Vector, colour: number, options?: StrokeOptions<Names['layer']>): void;
}
