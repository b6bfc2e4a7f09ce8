import { colours, type Size } from 'oraksil';
import type { DrawList } from '../draw/draw-list.ts';
import { nextTask } from '../slices.ts';
import { CanvasPainter } from './canvas-painter.ts';
import { largestScale } from './fit.ts';
import { Glyphs } from './glyphs.ts';
import type { Painter } from './painter.ts';
import { SpriteBatcher } from './sprite-batcher.ts';
import { WebGlPainter } from './webgl-painter.ts';

/** Every renderer of a page draws text with the same glyphs. */
let sharedGlyphs: Promise<Glyphs> | undefined;

function painterFor(canvas: HTMLCanvasElement): Painter {
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  return gl ? new WebGlPainter(gl) : new CanvasPainter(canvas.getContext('2d') as CanvasRenderingContext2D);
}

/** Shows pictures on one canvas, through WebGL 2 or, where there is none, the 2D canvas. */
export class Renderer {
  readonly canvas = document.createElement('canvas');
  private painter = painterFor(this.canvas);
  private batcher: SpriteBatcher;

  private constructor(glyphs: Glyphs) {
    this.batcher = new SpriteBatcher(glyphs, this.painter);
    // This asks the browser to restore the context, which comes back with no textures or buffers.
    this.canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    this.canvas.addEventListener('webglcontextrestored', () => {
      this.painter = painterFor(this.canvas);
      this.batcher = new SpriteBatcher(glyphs, this.painter);
    });
  }

  static async create(): Promise<Renderer> {
    sharedGlyphs ??= Glyphs.load();
    const glyphs = await sharedGlyphs;
    // Making a context is slow, so it has a task to itself.
    await nextTask();
    const renderer = new Renderer(glyphs);
    await nextTask();
    return renderer;
  }

  /** Sets the canvas's size in its own pixels. A size that the device does not allow is left for `paint` to choose. */
  resize({ width, height }: Size): void {
    if (Math.max(width, height) > this.painter.longestSide) return;
    const size = { width: Math.round(width), height: Math.round(height) };
    if (this.canvas.width !== size.width || this.canvas.height !== size.height) Object.assign(this.canvas, size);
  }

  /** Paints from the canvas's top left, `progress` of the way from the last tick to the next. */
  paint(drawList: DrawList, progress: number, wantedScale: number): void {
    const { longestSide } = this.painter;
    const isTooLarge = Math.max(drawList.width, drawList.height) * wantedScale > longestSide;
    const scale = isTooLarge ? largestScale(drawList, longestSide) : wantedScale;
    if (isTooLarge)
      this.resize({ width: Math.round(drawList.width * scale), height: Math.round(drawList.height * scale) });
    this.painter.paint(this.batcher.layOut(drawList, progress, scale), drawList.view.background ?? colours.ink);
  }

  /** Frees the textures, the buffers and the WebGL context. */
  destroy(): void {
    this.batcher.destroy();
    this.painter.destroy();
  }
}
