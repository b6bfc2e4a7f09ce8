import type { Bot, Game, GameTypes, Mission, Pixels, Size, Vector } from 'oraksil';
import type { FromFiles } from 'oraksil/parts';
import type { Font } from '../files/font-file.ts';
import type { Recording, Sound, SoundLoop } from '../sound/sound.ts';
import type { Tune } from '../sound/tune.ts';
import type { Action, Controls } from './controls.ts';
import type { Effect } from './effect.ts';
import type { Screen } from './screen.ts';
import type { Text } from './text.ts';
import type { WorkshopData } from './workshop-data.ts';

/** A picture, or the frames of one. `pictureFile` gives them from a file. */
export type Art<Sprite extends string = string> = Readonly<Record<Sprite, Pixels | readonly Pixels[]>>;

/** How a layer follows the camera: 1 is with the world, 0.5 is far off, and `fixed` neither scrolls nor shakes. */
export type Parallax = number | Vector | 'fixed';

export const DEFAULT_LAYERS = { back: 1, play: 1, effects: 1, hud: 'fixed' } as const;

export interface ViewDefinition<T extends GameTypes, Sprite extends string, Layer extends string, Word extends string> {
  readonly art: Art<Sprite>;
  /** Screen pixels to one pixel of the art. Default 1. */
  readonly pixelSize?: number;
  /**
   * For art that is not pixel art: it is filtered, moves by parts of a pixel, and is drawn at the display's resolution.
   * Each drawing call can choose otherwise.
   */
  readonly smooth?: boolean;
  /** The font of all text that names no other. Default: the built-in one. */
  readonly font?: Font;
  /** More to load before play: the maps, fonts and recordings that the game comes to only later. */
  readonly preload?: readonly (FromFiles | Recording)[];
  /** From back to front. Effects go on the layer named `effects`, or else on top. Default: back, play, effects, hud. */
  readonly layers?: Readonly<Record<Layer, Parallax>>;
  /** Default: `colours.ink`, which is nearly black. */
  readonly background?: number;
  /** The colour of the game's cabinet on the arcade's home page. */
  readonly colour?: number;
  /** A sprite that stands for the game on its cabinet. */
  readonly emblem?: NoInfer<Sprite>;
  /**
   * A screen size to use instead of the game's own in a window that is taller than it is wide. The rules' size never
   * changes.
   */
  readonly portrait?: Size;
  readonly text?: Text<Word>;
  readonly controls?: Controls<Action<T['channels']>>;
  readonly sounds?: { readonly [Name in T['event']]?: Sound };
  readonly effects?: { readonly [Name in T['event']]?: Effect<NoInfer<Sprite>, NoInfer<Word>> };
  /** Plays the demo on the home page, and any game that is mounted with `inputs: 'bot'`. */
  readonly bot?: Bot<T>;
  /** From `defineMissions`. The arcade offers three at a time, in this order. */
  readonly missions?: readonly Mission<T>[];
  /** Other pictures for some sprites, which missions unlock. A word with a look's name is what the player sees it called. */
  readonly looks?: Readonly<Record<string, Partial<Art<NoInfer<Sprite>>>>>;
  readonly workshop?: WorkshopData<T['state'], T['tuning']>;
  /** The tune for this state. It starts from its beginning whenever a different one is returned. */
  music?(state: T['state']): Tune | Recording | undefined;
  /** The sounds that repeat in this state, and at what levels. */
  loops?(state: T['state']): readonly SoundLoop[];
  /** Draws the state, and never changes it. */
  draw(
    screen: Screen<{ sprite: NoInfer<Sprite>; layer: NoInfer<Layer>; word: NoInfer<Word>; tuning: T['tuning'] }>,
    state: T['state'],
  ): void;
  /** Draws the player of another run on the same course, if it is near. Whatever is drawn here is half transparent. */
  drawGhost?(
    screen: Screen<{ sprite: NoInfer<Sprite>; layer: NoInfer<Layer>; word: NoInfer<Word>; tuning: T['tuning'] }>,
    ghost: T['state'],
    state: T['state'],
  ): void;
}

/** A game, with all that it looks and sounds like. */
export interface View<T extends GameTypes = GameTypes> extends ViewDefinition<T, string, string, string> {
  readonly game: Game<T>;
  /** Set by `combineViews`: the views of the game's modes. */
  readonly parts?: readonly View[];
}

/** Ties art, sound and drawing to a game, so that a wrong sprite, layer, word or event name fails to compile. */
export function defineView<
  T extends GameTypes,
  Sprite extends string,
  Layer extends string = keyof typeof DEFAULT_LAYERS,
  Word extends string = never,
>(game: Game<T>, definition: ViewDefinition<NoInfer<T>, Sprite, Layer, Word>): View<T> {
  return { ...(definition as ViewDefinition<T, string, string, string>), game };
}
