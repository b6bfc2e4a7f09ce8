import { hypot, lazyPixels, type Pixels, palette } from 'oraksil';
import type { Shape } from './shapes.ts';

/** Colours from light to dark, or a function that gives them for a position. A full stop leaves what is there. */
type Ramp = string | ((x: number, y: number) => string);

/** By character code, since this is looked up for every pixel. */
const ARGB = Uint32Array.from({ length: 128 }, (_, code) => {
  const colour = palette[String.fromCharCode(code)];
  return colour === undefined ? 0 : 0xff000000 | colour;
});

/** Empty pixels round a stencil, so that its neighbours can be read without a test. */
const MARGIN = 4;

/** A shape as pixels: 1 inside and 0 outside. */
interface Stencil {
  /** The centre of its first pixel, from the figure's centre. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly solid: Uint8Array;
}

function stencilOf(shape: Shape, originX: number, originY: number): Stencil {
  const x = Math.floor(shape.left + originX) - originX - MARGIN;
  const y = Math.floor(shape.top + originY) - originY - MARGIN;
  const width = Math.ceil(shape.right - x) + 1 + MARGIN;
  const height = Math.ceil(shape.bottom - y) + 1 + MARGIN;
  const solid = new Uint8Array(width * height);
  for (let row = MARGIN; row < height - MARGIN; row++) {
    for (let column = MARGIN; column < width - MARGIN; column++) {
      if (shape.has(x + column, y + row)) solid[row * width + column] = 1;
    }
  }
  return { x, y, width, solid };
}

/** Which of a plate's three colours a pixel takes. */
function bevel({ solid, width }: Stencil, at: number, depth: number): number {
  if (!solid[at - 1] || !solid[at - width]) return 0;
  return solid[at + depth * width] && solid[at + depth * width + depth] ? 1 : 2;
}

/** Which of a dome's bands a pixel is in. Large domes dither between them. */
function band({ left, top, right, bottom }: Shape, x: number, y: number, bands: number): number {
  const fromLight = hypot((x - left) / (right - left) - 0.34, (y - top) / (bottom - top) - 0.28) / 0.72;
  const grain = right - left > 24 && (Math.floor(x) + Math.floor(y)) & 1 ? 0.12 : 0;
  return Math.min(Math.floor(fromLight * bands + grain), bands - 1);
}

/** A big sprite, built up from shapes that are outlined and lit from the top left. Later ones cover earlier ones. */
export class Figure {
  readonly picture: Pixels;

  constructor(width: number, height: number) {
    this.picture = { width, height, data: new Uint32Array(width * height) };
  }

  /** Flat colour, with no outline. */
  fill(shapes: Shape | Shape[], ink: Ramp): this {
    for (const shape of [shapes].flat()) this.draw(shape, ink, 0, '.');
    return this;
  }

  /** A flat plate in three colours: its lit edge, its face and its shaded edge. */
  plate(shapes: Shape | Shape[], ramp: Ramp, depth = 1, line = 'k'): this {
    for (const shape of [shapes].flat()) this.draw(shape, ramp, depth, line);
    return this;
  }

  /** A rounded mass. */
  dome(shapes: Shape | Shape[], ramp: Ramp, line = 'k'): this {
    for (const shape of [shapes].flat()) this.draw(shape, ramp, 0, line);
    return this;
  }

  /** Puts a sprite down by its centre. */
  stamp(part: Pixels, x = 0, y = 0): this {
    const left = Math.round(x + (this.picture.width - part.width) / 2);
    const top = Math.round(y + (this.picture.height - part.height) / 2);
    for (let row = 0, at = 0; row < part.height; row++) {
      for (let column = 0; column < part.width; column++) this.put(left + column, top + row, part.data[at++] ?? 0);
    }
    return this;
  }

  private put(column: number, row: number, pixel: number): void {
    const { width, height, data } = this.picture;
    if (pixel !== 0 && column >= 0 && column < width && row >= 0 && row < height) data[row * width + column] = pixel;
  }

  /** With no depth of bevel, it is shaded as a dome. */
  private draw(shape: Shape, ramp: Ramp, depth: number, line: string): void {
    const originX = this.picture.width / 2 - 0.5;
    const originY = this.picture.height / 2 - 0.5;
    const stencil = stencilOf(shape, originX, originY);
    const { width, solid } = stencil;
    const left = Math.round(stencil.x + originX);
    const top = Math.round(stencil.y + originY);
    const outline = ARGB[line.charCodeAt(0)] ?? 0;
    for (let row = MARGIN - 1; row <= solid.length / width - MARGIN; row++) {
      for (let column = MARGIN - 1; column <= width - MARGIN; column++) {
        const at = row * width + column;
        if (solid[at]) {
          const x = stencil.x + column;
          const y = stencil.y + row;
          const colours = typeof ramp === 'string' ? ramp : ramp(x, y);
          const shade = depth > 0 ? bevel(stencil, at, depth) : band(shape, x, y, colours.length);
          this.put(left + column, top + row, ARGB[colours.charCodeAt(shade)] ?? 0);
        } else if (solid[at - 1] || solid[at + 1] || solid[at - width] || solid[at + width]) {
          this.put(left + column, top + row, outline);
        }
      }
    }
  }
}

export function frames<T>(count: number, make: (frame: number) => T): T[] {
  return Array.from({ length: count }, (_, frame) => make(frame));
}

/** A sprite's frames, each made when it is first needed. */
export function lazyFrames(count: number, make: (frame: number) => Pixels): Pixels[] {
  return frames(count, (frame) => lazyPixels(() => make(frame)));
}

/** Three poses as four frames: there and back. */
export function pingPong(make: (swing: number) => Pixels): Pixels[] {
  const poses = lazyFrames(3, (frame) => make(frame - 1));
  return [...poses, ...poses.slice(1, 2)];
}
