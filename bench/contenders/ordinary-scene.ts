// The sprites and the map that every contender draws.
import { type Pixels, paint, seededRandom, type Vector } from 'oraksil';
import { imageOf } from '../../src/browser/renderer/image.ts';
import type { Movers } from './scene.ts';

/** The side of a look, and of a tile. */
export const LOOK = 16;
const TINTS = [0xffffff, 0xffffff, 0xff8080];

/** Arrows of several colours and widths. */
export const LOOKS: readonly Pixels[] = [...'wrygbocp'].map((colour, index) =>
  paint(LOOK, LOOK, (x, y) => (x > 1 && Math.abs(2 * y - LOOK + 1) < Math.min(LOOK - 2 - x, 4 + index) ? colour : '.')),
);

/** The looks, side by side. */
export function lookSheet(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: LOOKS.length * LOOK, height: LOOK });
  for (const [index, look] of LOOKS.entries()) canvas.getContext('2d')?.putImageData(imageOf(look), index * LOOK, 0);
  return canvas;
}

export interface Thing extends Vector {
  readonly look: number;
  readonly angle: number;
  readonly tint: number;
}

/** A quarter are turned, and a third tinted. */
export function things(count: number): Thing[] {
  const random = seededRandom(count, 'things');
  return Array.from({ length: count }, () => ({
    x: 0,
    y: 0,
    look: random.int(0, LOOKS.length - 1),
    angle: random.chance(0.25) ? random.between(0, 360) : 0,
    tint: random.pick(TINTS),
  }));
}

export function moveThings(all: readonly Vector[], { x, y }: Movers): void {
  for (let index = 0; index < all.length; index++) {
    const thing = all[index] as Vector;
    thing.x = x[index] as number;
    thing.y = y[index] as number;
  }
}

/** Three square layers, with a tile in every cell, in half of them and in a fifth. 0 is none. */
export function mapLayers(side: number): Uint32Array[] {
  const random = seededRandom(side, 'map');
  return [1, 0.5, 0.2].map((share) =>
    new Uint32Array(side * side).map(() => (random.chance(share) ? random.int(1, LOOKS.length) : 0)),
  );
}

export function cameraAt(frame: number): Vector {
  return { x: 5000 + 7 * frame, y: 5000 + 3 * frame };
}
