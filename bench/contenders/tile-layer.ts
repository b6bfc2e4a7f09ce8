import type { Pixels } from 'oraksil';
import type { TileLayer } from 'oraksil/parts';
import { fromArgb, pixelAt } from '../../src/core/art/pixels.ts';
import { LOOK, LOOKS } from './ordinary-scene.ts';

/** A square layer, as `oraksil import` gives it, whose tile set is the looks. */
export function tileLayer(side: number, tiles: Uint32Array): TileLayer {
  const sheet = fromArgb(LOOKS.length * LOOK, LOOK, (x, y) =>
    pixelAt(LOOKS[Math.floor(x / LOOK)] as Pixels, x % LOOK, y),
  );
  const origin = { x: 0, y: 0 };
  const size = { tileWidth: LOOK, tileHeight: LOOK };
  const image = { path: '', width: sheet.width, height: sheet.height, pixels: () => sheet };
  const cutting = { columns: LOOKS.length, margin: 0, spacing: 0 };
  const set = { ...size, ...cutting, firstId: 1, image, offset: origin, sizing: 'own', tiles: {} };
  const look = { opacity: 1, tint: 0xffffff, parallax: { x: 1, y: 1 }, parallaxOrigin: origin, tileSets: [set] };
  const grid = { ...origin, ...size, columns: side, rows: side, tiles };
  return { kind: 'tiles', renderOrder: 'right-down', ...look, ...grid } as unknown as TileLayer;
}
