import type { Size } from 'oraksil';

/** A large picture that holds many small ones: a texture under WebGL, and otherwise a canvas. */
export interface Page extends Readonly<Size> {
  readonly smooth: boolean;
  put(image: ImageData, x: number, y: number): void;
  destroy(): void;
}

/** Where a picture is on a page. Each corner is packed as `x | y << 16`. */
export interface Region extends Readonly<Size> {
  readonly page: Page;
  readonly topLeft: number;
  readonly bottomRight: number;
}
