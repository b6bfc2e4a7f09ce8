// Despite its name, this import is what lets PixiJS run where `eval` is forbidden.
import 'pixi.js/unsafe-eval';
import { colours, type Size } from 'oraksil';
import { autoDetectRenderer, getTestContext, type Renderer } from 'pixi.js';
import type { Picture } from '../picture/picture.ts';
import { Brush } from './brush.ts';
import { largestScale } from './fit.ts';
import { Glyphs } from './glyphs.ts';
import { TILE_SIDE } from './tiles.ts';

/** A 2D canvas cannot be asked for its limit. iOS has the lowest, which is this number squared, in pixels. */
const SAFE_SIDE = 4096;

/** Every painter of a page draws text with the same glyphs. */
let sharedGlyphs: Promise<Glyphs> | undefined;
let isTestContextClosed = false;

/** The longest side that the device allows for both a texture and the canvas. */
function longestSideOf(renderer: Renderer): number {
  if (!('gl' in renderer)) return SAFE_SIDE;
  const { gl } = renderer;
  const sides: number[] = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((name) => gl.getParameter(name));
  // A context that is already lost answers null.
  return Math.max(Math.min(...sides), TILE_SIDE);
}

/** Shows pictures on one canvas, through WebGL or, where there is none, the 2D canvas. */
export class Painter {
  readonly canvas: HTMLCanvasElement;
  private readonly renderer: Renderer;
  private readonly brush: Brush;
  private readonly longestSide: number;
  private readonly flatContext: CanvasRenderingContext2D | null;

  private constructor(renderer: Renderer, glyphs: Glyphs) {
    this.renderer = renderer;
    this.canvas = renderer.canvas;
    this.flatContext = renderer.name === 'canvas' ? this.canvas.getContext('2d') : null;
    this.longestSide = longestSideOf(renderer);
    this.brush = new Brush(glyphs, this.flatContext !== null, Math.min(this.longestSide, SAFE_SIDE));
  }

  static async create(): Promise<Painter> {
    sharedGlyphs ??= Glyphs.load();
    const [renderer, glyphs] = await Promise.all([
      autoDetectRenderer({
        preference: ['webgl', 'canvas'],
        skipExtensionImports: true,
        antialias: false,
        depth: false,
      }),
      sharedGlyphs,
    ]);
    return new Painter(renderer, glyphs);
  }

  /** Sets the canvas's size in its own pixels. A size that the device does not allow is left for `paint` to choose. */
  resize({ width, height }: Size): void {
    if (Math.max(width, height) > this.longestSide) return;
    if (this.canvas.width !== width || this.canvas.height !== height) this.renderer.resize(width, height);
  }

  /** Paints from the canvas's top left, `progress` of the way from the last tick to the next. */
  paint(picture: Picture, progress: number, wantedScale: number): void {
    const isTooLarge = Math.max(picture.width, picture.height) * wantedScale > this.longestSide;
    const scale = isTooLarge ? largestScale(picture, this.longestSide) : wantedScale;
    if (isTooLarge)
      this.resize({ width: Math.round(picture.width * scale), height: Math.round(picture.height * scale) });
    const retired = this.brush.layOut(picture, progress, scale);
    if (this.flatContext) this.flatContext.imageSmoothingEnabled = false;
    this.renderer.background.color = picture.view.background ?? colours.ink;
    this.renderer.render(this.brush.batches.root);
    retired?.destroy();
  }

  /** Frees the textures, the buffers and the WebGL context. */
  destroy(): void {
    this.brush.destroy();
    this.renderer.destroy();
    // PixiJS also opens one context for the page, to ask a single question, and never closes it.
    if (!this.flatContext && !isTestContextClosed) getTestContext()?.getExtension('WEBGL_lose_context')?.loseContext();
    isTestContextClosed = true;
  }
}
