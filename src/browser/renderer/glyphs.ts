import { FONT_SIZE } from '../draw/lines.ts';
import { addFont } from '../font.ts';
import { type Glyph, traceGlyph } from './glyph.ts';

/** The first family holds the arcade's own characters. The browser fetches parts of the second if text needs them. */
const FAMILIES = 'Galmuri11, "Galmuri11 More", sans-serif';

/** The built-in font's characters, as sprites. */
export class Glyphs {
  private readonly known = new Map<string, Glyph>();

  static async load(): Promise<Glyphs> {
    addFont();
    // Without the font, text falls back to the system's and the game still plays.
    await document.fonts.load(`${FONT_SIZE}px Galmuri11`).catch(() => undefined);
    const glyphs = new Glyphs();
    document.fonts.addEventListener('loadingdone', () => glyphs.known.clear());
    // The first few take longest, and would otherwise fall in a game's first frame.
    for (const digit of '0123456789') glyphs.of(digit);
    return glyphs;
  }

  /** `character` is what a reader sees as one, which may be several code points. */
  of(character: string): Glyph {
    const glyph = this.known.get(character) ?? traceGlyph(character, FAMILIES, FONT_SIZE);
    this.known.set(character, glyph);
    return glyph;
  }
}
