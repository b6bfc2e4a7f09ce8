import { type Pixels, rect, type Vector } from 'oraksil';
import type { Quad } from '../draw/commands.ts';

/** Every device with WebGL takes a texture this wide and this high. A larger picture is drawn in tiles. */
export const TILE_SIDE = 2048;

/** A part of a picture, and where its top left is in the whole. */
type Tile = Pixels & Readonly<Vector>;

const tiles = new WeakMap<Pixels, readonly Tile[]>();

function tileAt(image: Pixels, x: number, y: number): Tile {
  const box = rect(x, y, Math.min(TILE_SIDE, image.width - x), Math.min(TILE_SIDE, image.height - y));
  return {
    ...box,
    // The atlas reads this once, and only if the tile is seen. Keeping it would double the picture's memory.
    get data(): Uint32Array {
      const data = new Uint32Array(box.width * box.height);
      for (let row = 0; row < box.height; row++) {
        const start = (y + row) * image.width + x;
        data.set(image.data.subarray(start, start + box.width), row * box.width);
      }
      return data;
    },
  };
}

function tilesOf(image: Pixels): readonly Tile[] {
  const starts = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / TILE_SIDE) }, (_, index) => index * TILE_SIDE);
  const cut =
    tiles.get(image) ?? starts(image.height).flatMap((y) => starts(image.width).map((x) => tileAt(image, x, y)));
  tiles.set(image, cut);
  return cut;
}

/**
 * Quads that together look like this one. They share its position, and each is anchored so that it covers its own part.
 */
export function splitQuad(quad: Quad): Quad[] {
  const { width, height } = quad.pixels;
  return tilesOf(quad.pixels).map((tile) => {
    const left = quad.flipX ? width - tile.x - tile.width : tile.x;
    const top = quad.flipY ? height - tile.y - tile.height : tile.y;
    return {
      ...quad,
      pixels: tile,
      width: (quad.width * tile.width) / width,
      height: (quad.height * tile.height) / height,
      anchorX: (quad.anchorX * width - left) / tile.width,
      anchorY: (quad.anchorY * height - top) / tile.height,
    };
  });
}
