// Despite its name, this import is what lets PixiJS run where `eval` is forbidden.
import 'pixi.js/unsafe-eval';
import { colours, type Size } from 'oraksil';
import { autoDetectRenderer, type Renderer } from 'pixi.js';
import type { Picture } from '../picture/picture.ts';
import { Brush } from './brush.ts';
import { Glyphs } from './glyphs.ts';

/** Shows pictures on one canvas, through WebGL or, where there is none, the 2D canvas. */
export class Painter {
  readonly canvas: HTMLCanvasElement;
  private readonly renderer: Renderer;
  private readonly brush: Brush;
  private readonly flatContext: CanvasRenderingContext2D | null;

  private constructor(renderer: Renderer, glyphs: Glyphs) {
    this.renderer = renderer;
    this.canvas = renderer.canvas;
    this.flatContext = renderer.name === 'canvas' ? this.canvas.getContext('2d') : null;
    this.brush = new Brush(glyphs, this.flatContext !== null);
  }

  static async create(): Promise<Painter> {
    const [renderer, glyphs] = await Promise.all([
      autoDetectRenderer({
        preference: ['webgl', 'canvas'],
        skipExtensionImports: true,
        antialias: false,
        depth: false,
      }),
      Glyphs.load(),
    ]);
    return new Painter(renderer, glyphs);
  }

  /** Sets the canvas's size in its own pixels. */
  resize({ width, height }: Size): void {
    if (this.canvas.width !== width || this.canvas.height !== height) this.renderer.resize(width, height);
  }

  /** Paints from the canvas's top left, `progress` of the way from the last tick to the next. */
  paint(picture: Picture, progress: number, scale: number): void {
    const retired = this.brush.layOut(picture, progress, scale);
    if (this.flatContext) this.flatContext.imageSmoothingEnabled = false;
    this.renderer.background.color = picture.view.background ?? colours.ink;
    this.renderer.render(this.brush.batches.root);
    retired?.destroy();
  }
}
