import { type Pixels, paint } from 'oraksil';

/** The first family holds the arcade's own characters. The browser fetches parts of the second if text needs them. */
const FAMILIES = 'Galmuri11, "Galmuri11 More", sans-serif';
const FONT_SIZE = 12;
const BASELINE = 12;
const CELL_HEIGHT = 16;
/** Glyphs are drawn this much larger and read back at pixel centres, out of reach of the browser's smoothing. */
const ZOOM = 4;
const FONT = `${FONT_SIZE * ZOOM}px ${FAMILIES}`;

export interface Glyph {
  readonly face: Pixels;
  /** The face grown by a pixel all round. */
  readonly rim: Pixels;
  readonly advance: number;
}

/** The pixel font's characters, as white sprites. */
export class Glyphs {
  private readonly known = new Map<string, Glyph>();
  private readonly context = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;

  static async load(): Promise<Glyphs> {
    await import('../fonts/fonts.css');
    // Without the font, text falls back to the system's and the game still plays.
    await document.fonts.load(`${FONT_SIZE}px Galmuri11`).catch(() => undefined);
    const glyphs = new Glyphs();
    document.fonts.addEventListener('loadingdone', () => glyphs.known.clear());
    return glyphs;
  }

  of(character: string): Glyph {
    const glyph = this.known.get(character) ?? this.trace(character);
    this.known.set(character, glyph);
    return glyph;
  }

  private trace(character: string): Glyph {
    const { context } = this;
    context.font = FONT;
    const advance = Math.round(context.measureText(character).width / ZOOM);
    const width = advance + 1;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.fillText(character, 0, BASELINE * ZOOM);
    const { data } = context.getImageData(0, 0, width * ZOOM, CELL_HEIGHT * ZOOM);
    const isInked = (x: number, y: number): boolean =>
      x >= 0 && x < width && (data[((y + 0.5) * ZOOM * width * ZOOM + (x + 0.5) * ZOOM) * 4 + 3] ?? 0) > 127;
    const isNearInk = (x: number, y: number): boolean =>
      [0, 1, 2].some((left) => [0, 1, 2].some((up) => isInked(x - left, y - up)));
    return {
      advance,
      face: paint(width, CELL_HEIGHT, (x, y) => (isInked(x, y) ? 'w' : '.')),
      rim: paint(width + 2, CELL_HEIGHT + 2, (x, y) => (isNearInk(x, y) ? 'w' : '.')),
    };
  }
}
