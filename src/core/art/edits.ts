import { GameError } from '../errors.ts';
import type { Rect, Size } from '../maths/rect.ts';
import { blankData, fromArgb, type Pixels, pixelAt, pixelOf } from './pixels.ts';

export type Axis = 'x' | 'y';

/** Swaps left with right, or with `'y'` top with bottom. */
export function flip(picture: Pixels, axis: Axis = 'x'): Pixels {
  const { width, height } = picture;
  return fromArgb(width, height, (x, y) =>
    axis === 'x' ? pixelAt(picture, width - 1 - x, y) : pixelAt(picture, x, height - 1 - y),
  );
}

/** Completes a symmetric sprite from its left half. With `'odd'`, the last column is the middle and is not repeated. */
export function mirror(leftHalf: Pixels, parity: 'even' | 'odd' = 'even'): Pixels {
  const width = leftHalf.width * 2 - (parity === 'odd' ? 1 : 0);
  return fromArgb(width, leftHalf.height, (x, y) => pixelAt(leftHalf, Math.min(x, width - 1 - x), y));
}

/** Turns a sprite 90 degrees clockwise. */
export function quarterTurn(picture: Pixels): Pixels {
  return fromArgb(picture.height, picture.width, (x, y) => pixelAt(picture, y, picture.height - 1 - x));
}

/**
 * Swaps one colour ramp, a list of palette characters, for another: `recolour(car, 'aou', 'ibB')` turns an orange car
 * blue.
 */
export function recolour(picture: Pixels, from: string, to: string): Pixels {
  if (from.length !== to.length) throw new GameError(`The ramps "${from}" and "${to}" must be equally long.`);
  const swaps = new Map([...from].map((character, index) => [pixelOf(character), pixelOf(to.charAt(index))]));
  return { ...picture, data: picture.data.map((pixel) => swaps.get(pixel) ?? pixel) };
}

/** The sprite's shape in one colour. */
export function silhouette(picture: Pixels, character = 'w'): Pixels {
  const fill = pixelOf(character);
  return { ...picture, data: picture.data.map((pixel) => (pixel === 0 ? 0 : fill)) };
}

/** Draws a line around the shape, which makes the sprite one pixel larger on every side. */
export function outline(picture: Pixels, character = 'k'): Pixels {
  const line = pixelOf(character);
  const at = (x: number, y: number): number => pixelAt(picture, x - 1, y - 1);
  return fromArgb(
    picture.width + 2,
    picture.height + 2,
    (x, y) => at(x, y) || (at(x - 1, y) || at(x + 1, y) || at(x, y - 1) || at(x, y + 1) ? line : 0),
  );
}

export function crop(picture: Pixels, area: Rect): Pixels {
  return fromArgb(area.width, area.height, (x, y) => pixelAt(picture, Math.floor(area.x) + x, Math.floor(area.y) + y));
}

/** Cuts a sheet into equal frames, row by row. */
export function cutSheet(sheet: Pixels, frame: Size): Pixels[] {
  const frames: Pixels[] = [];
  for (let y = 0; y + frame.height <= sheet.height; y += frame.height) {
    for (let x = 0; x + frame.width <= sheet.width; x += frame.width) frames.push(crop(sheet, { ...frame, x, y }));
  }
  return frames;
}

/** Stretches or shrinks a sprite without blurring it, to the nearest whole size. */
export function resize(picture: Pixels, size: Size): Pixels {
  const [width, height] = [Math.round(size.width), Math.round(size.height)];
  return fromArgb(width, height, (x, y) =>
    pixelAt(
      picture,
      Math.floor(((x + 0.5) * picture.width) / width),
      Math.floor(((y + 0.5) * picture.height) / height),
    ),
  );
}

/** A part of a larger sprite, and where its top-left corner goes, rounded down. */
export type Placed = readonly [picture: Pixels, x: number, y: number];

/** Builds a big sprite from parts. Later parts cover earlier ones. */
export function compose({ width, height }: Size, parts: readonly Placed[]): Pixels {
  const data = blankData(width, height);
  for (const [part, partX, partY] of parts) {
    const [left, top] = [Math.floor(partX), Math.floor(partY)];
    for (let y = Math.max(0, top); y < Math.min(height, top + part.height); y++) {
      for (let x = Math.max(0, left); x < Math.min(width, left + part.width); x++) {
        const pixel = pixelAt(part, x - left, y - top);
        if (pixel !== 0) data[y * width + x] = pixel;
      }
    }
  }
  return { width, height, data };
}
