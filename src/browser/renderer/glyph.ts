import { type Pixels, type Rect, rect, type Vector } from 'oraksil';
import { fromArgb } from '../../core/art/pixels.ts';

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

function rimOf(face: Pixels): Pixels {
  const [width, height] = [face.width + 2, face.height + 2];
  const data = new Uint32Array(width * height);
  face.data.forEach((pixel, index) => {
    const corner = index + 2 * Math.floor(index / face.width);
    for (let row = 0; pixel !== 0 && row < 3; row++) data.fill(WHITE, corner + row * width, corner + row * width + 3);
  });
  return { width, height, data };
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
  const { width, data: bytes } = context.getImageData(0, 0, box.width * ZOOM, box.height * ZOOM);
  const face = fromArgb(box.width, box.height, (x, y) => {
    const at = 4 * ZOOM * ((y + 0.5) * width + x + 0.5);
    const byte = (channel: number): number => bytes[at + channel] as number;
    return byte(3) > 127 ? 0xff000000 + (byte(0) << 16) + (byte(1) << 8) + byte(2) : 0;
  });
  return {
    x: box.x,
    y: box.y,
    advance,
    pixelSize: 1,
    face,
    rim: rimOf(face),
    isSmooth: false,
    isColoured: face.data.some((pixel) => pixel !== 0 && pixel !== WHITE),
  };
}
