import { clamp, hypot, type Pixels, paint, palette } from 'oraksil';
import type { Shape } from './shapes.ts';

/** A colour's character, or a function that gives one for a place. A full stop leaves what is there. */
type Ink = string | ((x: number, y: number) => string);
/** Colours from light to dark, or a function that gives them for a place. */
type Ramp = Ink;

const argbOf = (character: string): number => (character === '.' ? 0 : 0xff000000 | (palette[character] ?? 0));
const inkAt = (ink: Ink, x: number, y: number): string => (typeof ink === 'string' ? ink : ink(x, y));

/** A big sprite, built up from shapes that are outlined and lit from the top left. Later ones cover earlier ones. */
export class Figure {
  readonly picture: Pixels;

  constructor(width: number, height: number) {
    this.picture = { width, height, data: new Uint32Array(width * height) };
  }

  /** Flat colour, with no outline. */
  fill(shapes: Shape | Shape[], ink: Ink): this {
    return this.draw(shapes, '.', (_, x, y) => inkAt(ink, x, y));
  }

  /** A flat plate whose edges catch the light. It takes three colours. */
  plate(shapes: Shape | Shape[], ramp: Ramp, depth = 1, line = 'k'): this {
    return this.draw(shapes, line, (_, x, y, has) => {
      const isShaded = !has(depth, depth) || !has(0, depth);
      return inkAt(ramp, x, y).charAt(!has(-1, 0) || !has(0, -1) ? 0 : isShaded ? 2 : 1);
    });
  }

  /** A rounded mass, in as many bands as the ramp has colours. */
  dome(shapes: Shape | Shape[], ramp: Ramp, line = 'k'): this {
    return this.draw(shapes, line, ({ left, top, right, bottom }, x, y) => {
      const colours = inkAt(ramp, x, y);
      const fromLight = hypot((x - left) / (right - left) - 0.34, (y - top) / (bottom - top) - 0.28) / 0.72;
      const grain = right - left > 24 && (Math.floor(x) + Math.floor(y)) & 1 ? 0.12 : 0;
      return colours.charAt(clamp(Math.floor(fromLight * colours.length + grain), 0, colours.length - 1));
    });
  }

  /** Puts a sprite down by its centre. */
  stamp(part: Pixels, x: number, y: number): this {
    const { width, height, data } = this.picture;
    const left = Math.round(x + (width - part.width) / 2);
    const top = Math.round(y + (height - part.height) / 2);
    for (const [index, pixel] of part.data.entries()) {
      const column = left + (index % part.width);
      if (pixel !== 0 && column >= 0 && column < width)
        data[(top + Math.floor(index / part.width)) * width + column] = pixel;
    }
    return this;
  }

  private draw(
    shapes: Shape | Shape[],
    line: string,
    shade: (shape: Shape, x: number, y: number, has: (dx: number, dy: number) => boolean) => string,
  ): this {
    const { width, height, data } = this.picture;
    const originX = width / 2 - 0.5;
    const originY = height / 2 - 0.5;
    for (const shape of [shapes].flat()) {
      const left = Math.max(Math.floor(shape.left + originX) - 1, 0);
      const top = Math.max(Math.floor(shape.top + originY) - 1, 0);
      const across = Math.min(Math.ceil(shape.right + originX) + 2, width) - left;
      const down = Math.min(Math.ceil(shape.bottom + originY) + 2, height) - top;
      if (across <= 0 || down <= 0) continue;
      const solid = new Uint8Array(across * down);
      for (let index = 0; index < solid.length; index++) {
        solid[index] = Number(shape.has(left + (index % across) - originX, top + Math.floor(index / across) - originY));
      }
      let column = 0;
      let row = 0;
      const has = (dx: number, dy: number): boolean =>
        column + dx >= 0 &&
        column + dx < across &&
        row + dy >= 0 &&
        row + dy < down &&
        solid[(row + dy) * across + column + dx] === 1;
      for (row = 0; row < down; row++) {
        for (column = 0; column < across; column++) {
          let character = '.';
          if (has(0, 0)) character = shade(shape, left + column - originX, top + row - originY, has);
          else if (line !== '.' && (has(1, 0) || has(-1, 0) || has(0, 1) || has(0, -1))) character = line;
          if (character !== '.') data[(top + row) * width + left + column] = argbOf(character);
        }
      }
    }
    return this;
  }
}

/** Paints by the distance from the centre, from 0 there to 1 at the edge. */
export function radial(size: number, ink: (reach: number, x: number, y: number) => string): Pixels {
  const middle = (size - 1) / 2;
  return paint(size, size, (x, y) => ink(hypot(x - middle, y - middle) / (size / 2), x, y));
}

export function frames<T>(count: number, make: (frame: number) => T): T[] {
  return Array.from({ length: count }, (_, frame) => make(frame));
}
