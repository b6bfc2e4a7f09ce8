import type { Size } from 'oraksil';
import type { Page } from './page.ts';
import type { Quads } from './quads.ts';

/** What puts quads on a canvas. It is given only quads of its own pages. */
export interface Painter {
  /** The 2D canvas cannot tint, and fades any edge that lies between pixels. */
  readonly isCanvas2d: boolean;
  /** The longest side that the device allows for both a page and the canvas. */
  readonly longestSide: number;
  addPage(size: Size, smooth: boolean): Page;
  paint(quads: Quads, background: number): void;
  destroy(): void;
}

/** A 2D canvas cannot be asked for its limit. iOS has the lowest, which is this number squared, in pixels. */
export const SAFE_SIDE = 4096;
