// Despite its name, this import is what lets PixiJS run where `eval` is forbidden.
import 'pixi.js/unsafe-eval';
import { colours, type Size } from 'oraksil';
import { autoDetectRenderer, getTestContext, type Renderer as PixiRenderer } from 'pixi.js';
import type { DrawList } from '../draw/draw-list.ts';
import { largestScale } from './fit.ts';
import { Glyphs } from './glyphs.ts';
import { SpriteBatcher } from './sprite-batcher.ts';
import { TILE_SIDE } from './tiles.ts';

/** A 2D canvas cannot be asked for its limit. iOS has the lowest, which is this number squared, in pixels. */
const SAFE_SIDE = 4096;

/** Every renderer of a page draws text with the same glyphs. */
let sharedGlyphs: Promise<Glyphs> | undefined;
let isTestContextClosed = false;

/** The longest side that the device allows for both a texture and the canvas. */
function longestSideOf(pixi: PixiRenderer): number {
  if (!('gl' in pixi)) return SAFE_SIDE;
  const { gl } = pixi;
  const sides: number[] = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((name) => gl.getParameter(name));
  // A context that is already lost answers null.
  return Math.max(Math.min(...sides), TILE_SIDE);
}

/** On a 2D canvas PixiJS ignores how a particle's texture is to be filtered, so each page of the atlas says it itself. */
function filterByPage(context: CanvasRenderingContext2D): void {
  const { drawImage } = context;
  context.drawImage = (...given: [page: CanvasImageSource & { smooth?: boolean }, ...unknown[]]): void => {
    context.imageSmoothingEnabled = given[0].smooth ?? false;
    Reflect.apply(drawImage, context, given);
  };
}

/** Shows pictures on one canvas, through WebGL or, where there is none, the 2D canvas. */
export class Renderer {
  readonly canvas: HTMLCanvasElement;
  private readonly pixi: PixiRenderer;
  private readonly batcher: SpriteBatcher;
  private readonly longestSide: number;
  private readonly flatContext: CanvasRenderingContext2D | null;

  private constructor(pixi: PixiRenderer, glyphs: Glyphs) {
    this.pixi = pixi;
    this.canvas = pixi.canvas;
    this.flatContext = pixi.name === 'canvas' ? this.canvas.getContext('2d') : null;
    this.longestSide = longestSideOf(pixi);
    this.batcher = new SpriteBatcher(glyphs, this.flatContext !== null, Math.min(this.longestSide, SAFE_SIDE));
    if (this.flatContext) filterByPage(this.flatContext);
  }

  static async create(): Promise<Renderer> {
    sharedGlyphs ??= Glyphs.load();
    const [pixi, glyphs] = await Promise.all([
      autoDetectRenderer({
        preference: ['webgl', 'canvas'],
        skipExtensionImports: true,
        antialias: false,
        depth: false,
      }),
      sharedGlyphs,
    ]);
    return new Renderer(pixi, glyphs);
  }

  /** Sets the canvas's size in its own pixels. A size that the device does not allow is left for `paint` to choose. */
  resize({ width, height }: Size): void {
    if (Math.max(width, height) > this.longestSide) return;
    if (this.canvas.width !== width || this.canvas.height !== height) this.pixi.resize(width, height);
  }

  /** Paints from the canvas's top left, `progress` of the way from the last tick to the next. */
  paint(drawList: DrawList, progress: number, wantedScale: number): void {
    const isTooLarge = Math.max(drawList.width, drawList.height) * wantedScale > this.longestSide;
    const scale = isTooLarge ? largestScale(drawList, this.longestSide) : wantedScale;
    if (isTooLarge)
      this.resize({ width: Math.round(drawList.width * scale), height: Math.round(drawList.height * scale) });
    const retired = this.batcher.layOut(drawList, progress, scale);
    this.pixi.background.color = drawList.view.background ?? colours.ink;
    this.pixi.render(this.batcher.batches.root);
    retired?.destroy();
  }

  /** Frees the textures, the buffers and the WebGL context. */
  destroy(): void {
    this.batcher.destroy();
    this.pixi.destroy();
    // PixiJS also opens one context for the page, to ask a single question, and never closes it.
    if (!this.flatContext && !isTestContextClosed) getTestContext()?.getExtension('WEBGL_lose_context')?.loseContext();
    isTestContextClosed = true;
  }
}
