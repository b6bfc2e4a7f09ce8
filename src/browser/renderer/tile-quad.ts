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

/** Makes `quad` show a tile. One quad serves for a whole layer, since a screen has thousands of tiles. */
export function showTile(quad: Quad, tile: VisibleTile, { alpha, smooth }: TilesCommand): Quad {
  quad.x = tile.x + tile.width / 2;
  quad.y = tile.y + tile.height / 2;
  quad.tint = tile.tint;
  quad.alpha = tile.opacity * alpha;
  quad.smooth = smooth;
  quad.pixels = tile.flipDiagonal ? transposed(tile.pixels) : tile.pixels;
  quad.width = tile.width;
  quad.height = tile.height;
  quad.anchorX = quad.anchorY = 0.5;
  quad.angle = tile.rotation;
  quad.flipX = tile.flipX;
  quad.flipY = tile.flipY;
  return quad;
}
