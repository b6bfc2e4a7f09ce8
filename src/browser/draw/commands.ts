import { colours, type Pixels, pixels, type Vector } from 'oraksil';
import type { Font } from '../files/font-file.ts';
import type { ChooseTiles, SwarmOptions, SwarmView } from '../view/screen.ts';

/** Where something is at the end of a tick, and how far it came in that tick. */
export interface Moving extends Vector {
  dx: number;
  dy: number;
}

export interface DrawStyle extends Moving {
  tint: number;
  alpha: number;
  additive: boolean;
  smooth: boolean;
}

/** A stretched image. Every sprite and shape is drawn as one or more quads. */
export interface Quad extends DrawStyle {
  readonly kind: 'quad';
  pixels: Pixels;
  width: number;
  height: number;
  anchorX: number;
  anchorY: number;
  angle: number;
  flipX: boolean;
  flipY: boolean;
  repeat: 'x' | 'y' | 'both' | undefined;
}

/** One white pixel. Stretched and tinted, it makes every shape. */
export const DOT = pixels('w');

export function blankQuad(): Quad {
  // biome-ignore format: one line for each group of fields
  return {
    kind: 'quad', x: 0, y: 0, dx: 0, dy: 0, tint: colours.white, alpha: 1, additive: false, smooth: false,
    pixels: DOT, width: 0, height: 0, anchorX: 0, anchorY: 0, angle: 0, flipX: false, flipY: false, repeat: undefined,
  };
}

export interface TextCommand extends DrawStyle {
  readonly kind: 'text';
  readonly text: string;
  readonly font: Font | undefined;
  readonly scale: number;
  /** How much of the text's width lies left of `x`, from 0 to 1. */
  readonly anchorX: number;
  readonly outline: number | null;
}

export interface SwarmCommand {
  readonly kind: 'swarm';
  readonly members: SwarmView;
  readonly frames: readonly Pixels[];
  readonly pixelSize: number;
  readonly options: SwarmOptions;
}

export interface TilesCommand {
  readonly kind: 'tiles';
  readonly choose: ChooseTiles;
  readonly alpha: number;
  readonly smooth: boolean;
}

export type DrawCommand = Quad | TextCommand | SwarmCommand | TilesCommand;

/** Where a thing shows when `progress`, from 0 to 1, of the time to the next tick has passed. */
export function between(end: number, moved: number, progress: number): number {
  return end - moved * (1 - progress);
}
