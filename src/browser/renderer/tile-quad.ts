import { flip, type Pixels, quarterTurn } from 'oraksil';
import type { VisibleTile } from 'oraksil/parts';
import type { Quad, TilesCommand } from '../draw/commands.ts';

const transposes = new WeakMap<Pixels, Pixels>();

/** Swaps x and y. Rotating a quad would do it too, but only unrotated quads are sure to meet without a seam. */
function transposed(image: Pixels): Pixels {
  const swapped = transposes.get(image) ?? flip(quarterTurn(image));
  transposes.set(image, swapped);
  return swapped;
}

export function tileQuad(tile: VisibleTile, { alpha, smooth }: TilesCommand): Quad {
  return {
    kind: 'quad',
    x: tile.x + tile.width / 2,
    y: tile.y + tile.height / 2,
    dx: 0,
    dy: 0,
    tint: tile.tint,
    alpha: tile.opacity * alpha,
    additive: false,
    smooth,
    pixels: tile.flipDiagonal ? transposed(tile.pixels) : tile.pixels,
    width: tile.width,
    height: tile.height,
    anchorX: 0.5,
    anchorY: 0.5,
    angle: tile.rotation,
    flipX: tile.flipX,
    flipY: tile.flipY,
    repeat: undefined,
  };
}
