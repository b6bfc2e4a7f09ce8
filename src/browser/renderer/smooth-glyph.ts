import type { Pixels } from 'oraksil';
import { FONT_SIZE } from '../draw/lines.ts';
import { type Glyph, scratchContext } from './glyph.ts';
import { pixelsOf } from './image.ts';

/** A character with soft edges, in pictures of `zoom` pixels to one of the font's. Its baseline is at `size`. */
export function drawSmoothGlyph(character: string, family: string, size: number, zoom: number): Glyph {
  const context = scratchContext();
  const font = `${size * zoom}px ${family}`;
  const metrics = Object.assign(context, { font }).measureText(character);
  // The outline is as thick for its size as the built-in font's.
  const thickness = (size * zoom) / FONT_SIZE;
  const room = (reach: number): number => Math.ceil(Math.min(Math.max(reach, 0), 3 * size * zoom) + thickness) + 1;
  const [left, above] = [room(metrics.actualBoundingBoxLeft), room(metrics.actualBoundingBoxAscent)];
  const width = left + room(metrics.actualBoundingBoxRight);
  const height = above + room(metrics.actualBoundingBoxDescent);
  const read = (): Pixels => pixelsOf(context.getImageData(0, 0, width, height));

  Object.assign(context.canvas, { width, height });
  Object.assign(context, {
    font,
    fillStyle: 'white',
    strokeStyle: 'white',
    lineWidth: 2 * thickness,
    lineJoin: 'round',
  });
  context.fillText(character, left, above);
  const face = read();
  context.strokeText(character, left, above);
  return {
    x: -left / zoom,
    y: size - above / zoom,
    advance: metrics.width / zoom,
    pixelSize: 1 / zoom,
    face,
    rim: read(),
    isSmooth: true,
    isColoured: face.data.some((pixel) => pixel >>> 24 === 255 && pixel !== 0xffffffff),
  };
}
