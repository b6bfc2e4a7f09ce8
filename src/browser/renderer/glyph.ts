import { type Pixels, type Rect, rect, type Vector } from 'oraksil';
import { fromArgb, pixelAt } from '../../core/art/pixels.ts';

/** Glyphs are drawn this much larger and read back at pixel centres, out of reach of the browser's smoothing. */
const ZOOM = 4;
const WIDEST = 256;
const WHITE = 0xffffffff;

/** A character's pictures. `x` and `y` place the face from the top left of its cell: an accent makes `y` negative. */
export interface Glyph extends Readonly<Vector> {
  readonly face: Pixels;
  /** The face grown by a pixel of the font all round. The two have the same middle. */
  readonly rim: Pixels;
  readonly advance: number;
  /** Pixels of the font to one of the pictures'. */
  readonly pixelSize: number;
  readonly isSmooth: boolean;
  /** Whether it has colours of its own, as an emoji does. The others are white. */
  readonly isColoured: boolean;
}

let scratch: CanvasRenderingContext2D | undefined;

/** A canvas for measuring and drawing one character at a time. */
export function scratchContext(): CanvasRenderingContext2D {
  scratch ??= document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  return scratch;
}

/** A character's cell, grown to hold all of its pixels. A pile of combining marks is cut two cells away. */
function boxOf(metrics: TextMetrics, advance: number, size: number): Rect {
  const height = Math.ceil((size * 4) / 3);
  const overhang = (reach: number, room: number): number =>
    Math.min(Math.max(Math.round(reach / ZOOM) - room, 0), 2 * height);
  const left = overhang(metrics.actualBoundingBoxLeft, 0);
  const right = overhang(metrics.actualBoundingBoxRight, advance + 1);
  const above = overhang(metrics.actualBoundingBoxAscent, size);
  const below = overhang(metrics.actualBoundingBoxDescent, height - size);
  return rect(-left, -above, left + advance + 1 + right, above + height + below);
}

/** A character of a pixel font, in whole pixels. Its baseline is at `size`. */
export function traceGlyph(character: string, families: string, size: number): Glyph {
  const context = scratchContext();
  const font = `${size * ZOOM}px ${families}`;
  context.font = font;
  const metrics = context.measureText(character);
  const advance = Math.min(Math.round(metrics.width / ZOOM), WIDEST);
  const box = boxOf(metrics, advance, size);
  // Setting the size clears the canvas, and its font too.
  Object.assign(context.canvas, { width: box.width * ZOOM, height: box.height * ZOOM });
  Object.assign(context, { font, fillStyle: 'white' });
  context.fillText(character, -box.x * ZOOM, (size - box.y) * ZOOM);
  const image = context.getImageData(0, 0, box.width * ZOOM, box.height * ZOOM);
  const face = fromArgb(box.width, box.height, (x, y) => {
    const at = 4 * ZOOM * ((y + 0.5) * image.width + x + 0.5);
    const [red = 0, green = 0, blue = 0, alpha = 0] = image.data.subarray(at, at + 4);
    return alpha > 127 ? 0xff000000 + (red << 16) + (green << 8) + blue : 0;
  });
  const isNearFace = (x: number, y: number): boolean =>
    [0, 1, 2].some((left) => [0, 1, 2].some((up) => pixelAt(face, x - left, y - up) !== 0));
  return {
    x: box.x,
    y: box.y,
    advance,
    pixelSize: 1,
    face,
    rim: fromArgb(box.width + 2, box.height + 2, (x, y) => (isNearFace(x, y) ? WHITE : 0)),
    isSmooth: false,
    isColoured: face.data.some((pixel) => pixel !== 0 && pixel !== WHITE),
  };
}
