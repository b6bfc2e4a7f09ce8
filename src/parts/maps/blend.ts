import type { Pixels, Rect } from 'oraksil';

/** One picture to draw. Flip it, diagonally first, stretch it to fill this box of the world, and then rotate it. */
export interface VisibleTile extends Rect {
  /** The same tile always gives the same object. */
  pixels: Pixels;
  /** Swaps x and y. */
  flipDiagonal: boolean;
  flipX: boolean;
  flipY: boolean;
  /** Degrees clockwise around the middle of the box. Only objects have any. */
  rotation: number;
  /** 0xRRGGBB. */
  tint: number;
  opacity: number;
}

/** One 0xAARRGGBB pixel over another. */
function blend(below: number, above: number, { tint, opacity }: VisibleTile): number {
  const over = ((above >>> 24) / 255) * opacity;
  if (over === 0) return below;
  if (over === 1 && tint === 0xffffff) return above;
  const under = ((below >>> 24) / 255) * (1 - over);
  let pixel = Math.round((over + under) * 255);
  for (let shift = 16; shift >= 0; shift -= 8) {
    const colour = (((above >> shift) & 255) * ((tint >> shift) & 255)) / 255;
    pixel = (pixel << 8) | Math.round((colour * over + ((below >> shift) & 255) * under) / (over + under));
  }
  return pixel;
}

/** Draws a tile, without its rotation, into a picture whose top left is at this point of the world. */
export function blendTile(canvas: Pixels, originX: number, originY: number, tile: VisibleTile): void {
  const { pixels, flipX, flipY, flipDiagonal } = tile;
  const left = Math.round(tile.x - originX);
  const top = Math.round(tile.y - originY);
  const width = Math.round(tile.x + tile.width - originX) - left;
  const height = Math.round(tile.y + tile.height - originY) - top;
  for (let y = Math.max(top, 0); y < Math.min(top + height, canvas.height); y++) {
    const down = ((flipY ? top + height - 1 - y : y - top) + 0.5) / height;
    for (let x = Math.max(left, 0); x < Math.min(left + width, canvas.width); x++) {
      const across = ((flipX ? left + width - 1 - x : x - left) + 0.5) / width;
      const column = Math.floor((flipDiagonal ? down : across) * pixels.width);
      const row = Math.floor((flipDiagonal ? across : down) * pixels.height);
      const at = y * canvas.width + x;
      canvas.data[at] = blend(canvas.data[at] as number, pixels.data[row * pixels.width + column] as number, tile);
    }
  }
}
