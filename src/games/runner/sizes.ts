// Sizes in pixels, which the art and the shared scenery are drawn to.

import type { Size } from 'oraksil';

export const SCREEN: Size = { width: 1200, height: 750 };
/** A column's width, and the height of one step of depth. */
export const TILE = 50;
/** From the left of the screen to the child. */
export const CHILD_ON_SCREEN = 420;
