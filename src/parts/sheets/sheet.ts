import { compose, crop, GameError, type Pixels, quarterTurn, type Rect, type Size, type Vector, wrap } from 'oraksil';
import { quote } from '../../core/errors.ts';

export const LONGEST_SIDE = 8192;

/** One sprite of a sheet. All lengths are pixels of the image. */
export interface SheetFrame {
  readonly name: string;
  /** The area that it takes up in the image. */
  readonly area: Rect;
  /** Which image that is, in a sheet of several pages. The first is 0. */
  readonly page?: number | undefined;
  /** Whether that area holds it on its side: turned 90 degrees clockwise, unless `turns` says otherwise. */
  readonly rotated: boolean;
  /** How many quarter turns clockwise it was given. libGDX and Spine turn the other way, which is 3. */
  readonly turns?: number | undefined;
  /** Upright, and before its clear edges were trimmed. */
  readonly size: Size;
  /** Where the trimmed pixels go within `size`. */
  readonly offset: Vector;
  /** Milliseconds. */
  readonly duration?: number | undefined;
  /** As `screen.sprite` takes it. */
  readonly anchor?: Vector | undefined;
}

/** An Aseprite tag, a TexturePacker animation, or libGDX regions of one name. */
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
  /** The names of the images after the first, in a sheet of several pages. */
  readonly moreImages?: readonly string[] | undefined;
  /** What the file left out and had to be assumed, in sentences for the artist. */
  readonly notes?: readonly string[] | undefined;
}

/** Aseprite's own, for formats that give none. */
const USUAL_DURATION = 100;

/** The part of a tag that plays these frames. */
export function withDurations(frames: readonly SheetFrame[], order: number[]): Pick<SheetTag, 'order' | 'durations'> {
  return { order, durations: order.map((frame) => frames[frame]?.duration ?? USUAL_DURATION) };
}

/** Makes one sheet of the frames on each of several images. */
export function joinPages(
  pages: readonly Pick<SpriteSheet, 'image' | 'scale' | 'frames'>[],
): Omit<SpriteSheet, 'tags'> {
  const [{ image = '', scale = 1 } = {}, ...more] = pages;
  const frames = pages.flatMap(({ frames }, page) => frames.map((frame) => (page === 0 ? frame : { ...frame, page })));
  return { image, scale, frames, ...(more.length > 0 && { moreImages: more.map((page) => page.image) }) };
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

/** Refuses a sheet that does not belong to images of these sizes, one for each page. */
export function checkFit({ frames }: SpriteSheet, images: readonly Size[]): void {
  for (const { name, area, page = 0 } of frames) {
    const image = images[page];
    if (!image) throw new GameError(`The frame ${quote(name)} is on page ${page + 1}. Give an image for every page.`);
    if (area.x + area.width > image.width || area.y + area.height > image.height) {
      throw new GameError(
        `The frame ${quote(name)} lies outside the image, which is ${image.width}×${image.height}. Export the two together again.`,
      );
    }
  }
  if (frames.reduce((sum, { size }) => sum + size.width * size.height, 0) > MOST_CUT_PIXELS) {
    throw new GameError('The frames of this sheet are too large in all to be cut out. Split it into several sheets.');
  }
}

/** Cuts out every frame, upright and at its untrimmed size, in the sheet's order. Each further page needs its image. */
export function cutFrames(sheet: SpriteSheet, image: Pixels, ...moreImages: Pixels[]): Pixels[] {
  const images = [image, ...moreImages];
  checkFit(sheet, images);
  return sheet.frames.map(({ area, page = 0, rotated, turns = Number(rotated), size, offset }) => {
    let upright = crop(images[page] ?? image, area);
    for (let turned = turns; turned % 4 > 0; turned++) upright = quarterTurn(upright);
    return compose(size, [[upright, offset.x, offset.y]]);
  });
}
