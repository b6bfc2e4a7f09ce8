import { compose, crop, Mistake, type Pixels, quarterTurn, type Rect, type Size, type Vector, wrap } from 'oraksil';
import { quote } from '../../core/mistake.ts';

export const LONGEST_SIDE = 8192;

/** One sprite of a sheet. All lengths are pixels of the image. */
export interface SheetFrame {
  readonly name: string;
  /** The area that it takes up in the image. */
  readonly area: Rect;
  /** Whether that area holds it turned 90 degrees clockwise. */
  readonly rotated: boolean;
  /** Upright, and before its clear edges were trimmed. */
  readonly size: Size;
  /** Where the trimmed pixels go within `size`. */
  readonly offset: Vector;
  /** Milliseconds. */
  readonly duration?: number | undefined;
  /** As `screen.sprite` takes it. */
  readonly anchor?: Vector | undefined;
}

/** An Aseprite tag, or a TexturePacker animation. */
export interface SheetTag {
  readonly name: string;
  readonly direction: 'forward' | 'reverse' | 'pingpong' | 'pingpong_reverse';
  /** How many times the artist meant it to play. */
  readonly repeat?: number | undefined;
  /** One loop, as indices of the sheet's frames. */
  readonly order: readonly number[];
  /** Milliseconds for each entry of `order`. */
  readonly durations: readonly number[];
}

/** Where the sprites are in an image. */
export interface SpriteSheet {
  /** The image's name as the file gives it, which may be stale. */
  readonly image: string;
  /** The scale that it was exported at. */
  readonly scale: number;
  readonly frames: readonly SheetFrame[];
  readonly tags: readonly SheetTag[];
}

/** The frame of a sheet that a tag shows this many milliseconds in. It loops. */
export function frameOfTag({ order, durations }: SheetTag, milliseconds: number): number {
  let left = wrap(
    milliseconds,
    durations.reduce((sum, duration) => sum + duration, 0),
  );
  const step = durations.findIndex((duration) => {
    left -= duration;
    return left < 0;
  });
  return order[Math.max(step, 0)] ?? 0;
}

/** Cut frames take four bytes a pixel, and a sheet may list one area many times. */
const MOST_CUT_PIXELS = 2 * LONGEST_SIDE * LONGEST_SIDE;

/** Refuses a sheet that does not belong to an image of this size. */
export function checkFit({ frames }: SpriteSheet, image: Size): void {
  const outside = frames.find(({ area }) => area.x + area.width > image.width || area.y + area.height > image.height);
  if (outside) {
    throw new Mistake(
      `The frame ${quote(outside.name)} lies outside the image, which is ${image.width}×${image.height}. Export the two together again.`,
    );
  }
  if (frames.reduce((sum, { size }) => sum + size.width * size.height, 0) > MOST_CUT_PIXELS) {
    throw new Mistake('The frames of this sheet are too large in all to be cut out. Split it into several sheets.');
  }
}

/** Cuts out every frame, upright and at its untrimmed size, in the sheet's order. */
export function cutFrames(sheet: SpriteSheet, image: Pixels): Pixels[] {
  checkFit(sheet, image);
  return sheet.frames.map(({ area, rotated, size, offset }) => {
    const stored = crop(image, area);
    const upright = rotated ? quarterTurn(quarterTurn(quarterTurn(stored))) : stored;
    return compose(size, [[upright, offset.x, offset.y]]);
  });
}
