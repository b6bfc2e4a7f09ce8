import { GameError } from 'oraksil';
import type { AssetFile } from 'oraksil/parts';
import { requireLoaded } from '../../parts/asset-file.ts';
import { FONT_SIZE, LINE_HEIGHT } from '../draw/lines.ts';
import { type Glyph, scratchContext, traceGlyph } from '../renderer/glyph.ts';
import { drawSmoothGlyph } from '../renderer/smooth-glyph.ts';
import type { FontFamilies } from './decode.ts';

const [SMALLEST, LARGEST] = [4, 128];
/** A smooth letter's picture is at most this many pixels high. Past that it is stretched. */
const LARGEST_GLYPH = 512;
/** How far above its baseline the middle of a line is, as a share of the font's size. */
const MIDDLE = 5 / 12;

export interface FontOptions {
  /** In pixels of the font, which text's `scale` multiplies. For a pixel font, give the size that it was made for. */
  readonly size: number;
  /** Draws soft edges, at the display's resolution. Default: whole pixels, as a pixel font needs. */
  readonly smooth?: boolean;
  /** Default: a sixth more than `size`. A pixel font's is at least 14, which the built-in font's letters need. */
  readonly lineHeight?: number;
}

/** A font of your own, from `fontFile`. */
export class Font {
  readonly size: number;
  readonly lineHeight: number;
  readonly files: readonly [AssetFile];
  /** @internal How much the built-in font is enlarged, for the characters that this one lacks. */
  readonly fallbackScale: number;

  private readonly isSmooth: boolean;
  private readonly baseline: number;
  private readonly widths = new Map<string, number | undefined>();
  private readonly glyphs = new Map<string, Glyph>();

  /** @internal */
  constructor(address: string, { size, smooth = false, lineHeight }: FontOptions) {
    this.size = size;
    this.isSmooth = smooth;
    this.files = [{ kind: 'font', address }];
    this.fallbackScale = smooth ? size / FONT_SIZE : Math.max(1, Math.floor(size / FONT_SIZE));
    this.lineHeight = lineHeight ?? Math.max(Math.round((size * LINE_HEIGHT) / FONT_SIZE), smooth ? 0 : LINE_HEIGHT);
    const roomForBuiltIn = Math.min(FONT_SIZE * this.fallbackScale, this.lineHeight - 2);
    this.baseline = Math.round(Math.max(this.lineHeight / 2 + size * MIDDLE, roomForBuiltIn));
  }

  private get families(): FontFamilies {
    requireLoaded(this);
    return this.files[0].content as FontFamilies;
  }

  /** @internal In pixels of the font. A character that it lacks has none. */
  widthOf(character: string): number | undefined {
    if (!this.widths.has(character)) {
      const { family, probe } = this.families;
      // Measured large, since some browsers round a small width.
      const widthIn = (families: string): number =>
        Object.assign(scratchContext(), { font: `${LARGEST_GLYPH}px ${families}` }).measureText(character).width;
      const width = (widthIn(family) * this.size) / LARGEST_GLYPH;
      const isOwn = widthIn(`${probe}, sans-serif`) !== widthIn('sans-serif');
      this.widths.set(character, isOwn ? (this.isSmooth ? width : Math.round(width)) : undefined);
    }
    return this.widths.get(character);
  }

  /** @internal `scale` is canvas pixels to one of the font's. */
  glyphOf(character: string, scale: number, builtIn: { of(character: string): Glyph }): Glyph {
    const advance = this.widthOf(character);
    if (advance === undefined) return this.onBaseline(builtIn.of(character), FONT_SIZE, this.fallbackScale);
    const { size, isSmooth } = this;
    // Powers of two, so that text which grows is not drawn anew at every size.
    const zoom = isSmooth ? Math.min(2 ** Math.ceil(Math.log2(Math.max(scale, 0.25))), LARGEST_GLYPH / size) : 1;
    const key = `${zoom} ${character}`;
    let glyph = this.glyphs.get(key);
    if (!glyph) {
      const { family } = this.families;
      const drawn = isSmooth ? drawSmoothGlyph(character, family, size, zoom) : traceGlyph(character, family, size);
      glyph = { ...this.onBaseline(drawn, size, 1), advance };
      this.glyphs.set(key, glyph);
    }
    return glyph;
  }

  /** Enlarges a glyph whose baseline is at `from`, and stands it on this font's. */
  private onBaseline(glyph: Glyph, from: number, scale: number): Glyph {
    return {
      ...glyph,
      x: glyph.x * scale,
      y: this.baseline + (glyph.y - from) * scale,
      advance: glyph.advance * scale,
      pixelSize: glyph.pixelSize * scale,
    };
  }
}

/** A font from a WOFF2, WOFF, TTF or OTF file, for a view's `font` or for one text. */
export function fontFile(address: string, options: FontOptions): Font {
  const { size, lineHeight = 1 } = options;
  if (!(Number.isInteger(size) && size >= SMALLEST && size <= LARGEST)) {
    throw new GameError(`A font's size must be a whole number from ${SMALLEST} to ${LARGEST}, and not ${size}.`);
  }
  if (!(lineHeight > 0)) throw new GameError(`A font's lineHeight must be above 0, and not ${lineHeight}.`);
  return new Font(address, options);
}
