import type { Pixels } from './pixels.ts';

/**
 * A picture that is made when it is first needed, and not when its module loads. A game makes all of its own before it
 * starts, a few at a time, so slow art does not freeze the page.
 */
export function lazyPixels(make: () => Pixels): Pixels {
  let made: Pixels | undefined;
  const picture = (): Pixels => (made ??= make());
  return {
    get width(): number {
      return picture().width;
    },
    get height(): number {
      return picture().height;
    },
    get data(): Uint32Array {
      return picture().data;
    },
  };
}
