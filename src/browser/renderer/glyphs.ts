import { type Pixels, type Rect, rect, type Vector } from 'oraksil';
import { fromArgb, pixelAt } from '../../core/art/pixels.ts';
import { addFont } from '../font.ts';

/** The first family holds the arcade's own characters. The browser fetches parts of the second if text needs them. */
const FAMILIES = 'Galmuri11, "Galmuri11 More", sans-serif';
const FONT_SIZE = 12;
const BASELINE = 12;
const CELL_HEIGHT = 16;
/** Glyphs are drawn this much larger and read back at pixel centres, out of reach of the browser's smoothing. */
const ZOOM = 4;
const FONT = `${FONT_SIZE * ZOOM}px ${FAMILIES}`;

/** How far a character may reach outside its cell. A pile of combining marks is cut there. */
const MOST_OVERHANG = 2 * CELL_HEIGHT;
const WIDEST = 256;
const WHITE = 0xffffffff;

/** A character's pictures. `x` and `y` place the face from the top left of its cell: an accent makes `y` negative. */
export interface Glyph extends Readonly<Vector> {
  readonly face: Pixels;
  /** The face grown by a pixel all round. */
  readonly rim: Pixels;
  readonly advance: number;
  /** Whether it has colours of its own, as an emoji does. The others are white. */
  readonly isColoured: boolean;
}

/** A character's cell, grown to hold all of its pixels. */
function boxOf(metrics: TextMetrics, advance: number): Rect {
  const overhang = (reach: number, room: number): number =>
    Math.min(Math.max(Math.round(reach / ZOOM) - room, 0), MOST_OVERHANG);
  const left = overhang(metrics.actualBoundingBoxLeft, 0);
  const right = overhang(metrics.actualBoundingBoxRight, advance + 1);
  const above = overhang(metrics.actualBoundingBoxAscent, BASELINE);
  const below = overhang(metrics.actualBoundingBoxDescent, CELL_HEIGHT - BASELINE);
  return rect(-left, -above, left + advance + 1 + right, above + CELL_HEIGHT + below);
}

/** The pixel font's characters, as sprites. */
export class Glyphs {
  private readonly known = new Map<string, Glyph>();
  private readonly context = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;

  static async load(): Promise<Glyphs> {
    addFont();
    // Without the font, text falls back to the system's and the game still plays.
    await document.fonts.load(`${FONT_SIZE}px Galmuri11`).catch(() => undefined);
    const glyphs = new Glyphs();
    document.fonts.addEventListener('loadingdone', () => glyphs.known.clear());
    return glyphs;
  }

  /** `character` is what a reader sees as one, which may be several code points. */
  of(character: string): Glyph {
    const glyph = this.known.get(character) ?? this.trace(character);
    this.known.set(character, glyph);
    return glyph;
  }

  private trace(character: string): Glyph {
    const { context } = this;
    context.font = FONT;
    const metrics = context.measureText(character);
    const advance = Math.min(Math.round(metrics.width / ZOOM), WIDEST);
    const box = boxOf(metrics, advance);
    // Setting the size clears the canvas, and its font too.
    Object.assign(context.canvas, { width: box.width * ZOOM, height: box.height * ZOOM });
    Object.assign(context, { font: FONT, fillStyle: 'white' });
    context.fillText(character, -box.x * ZOOM, (BASELINE - box.y) * ZOOM);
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
      face,
      rim: fromArgb(box.width + 2, box.height + 2, (x, y) => (isNearFace(x, y) ? WHITE : 0)),
      isColoured: face.data.some((pixel) => pixel !== 0 && pixel !== WHITE),
    };
  }
}
