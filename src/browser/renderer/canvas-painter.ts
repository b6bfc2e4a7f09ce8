import type { Size } from 'oraksil';
import type { Page } from './page.ts';
import { type Painter, SAFE_SIDE } from './painter.ts';
import { type Quads, STRIDE } from './quads.ts';

interface CanvasPage extends Page {
  readonly canvas: HTMLCanvasElement;
}

/** Paints on the 2D canvas, where there is no WebGL 2. */
export class CanvasPainter implements Painter {
  readonly isCanvas2d = true;
  readonly longestSide = SAFE_SIDE;
  private readonly context: CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D) {
    this.context = context;
  }

  addPage({ width, height }: Size, smooth: boolean): CanvasPage {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    return {
      width,
      height,
      smooth,
      canvas,
      put: (image, x, y) => canvas.getContext('2d')?.putImageData(image, x, y),
      destroy: () => release(canvas),
    };
  }

  paint(quads: Quads, background: number): void {
    const { context } = this;
    context.save();
    context.fillStyle = `rgb(${background >> 16} ${(background >> 8) & 255} ${background & 255})`;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    for (const [index, { page, additive, first }] of quads.batches.entries()) {
      context.globalCompositeOperation = additive ? 'lighter' : 'source-over';
      context.imageSmoothingEnabled = page.smooth;
      const end = quads.batches[index + 1]?.first ?? quads.count;
      for (let quad = first; quad < end; quad++) this.draw(quads, quad * STRIDE, page as CanvasPage);
    }
    context.restore();
  }

  destroy(): void {
    release(this.context.canvas);
  }

  /** Draws the picture as a square of side 1, which the transform stretches to the quad's corners. */
  private draw({ corners, looks }: Quads, at: number, { canvas }: CanvasPage): void {
    const [x = 0, y = 0, rightX = 0, rightY = 0, , , belowX = 0, belowY = 0] = corners.subarray(at, at + STRIDE);
    // A transform that is not finite would be ignored, and the picture drawn over the one before.
    if (!Number.isFinite(rightX + rightY + belowX + belowY)) return;
    const [topLeft = 0, colour = 0, , , bottomRight = 0] = looks.subarray(at, at + STRIDE);
    const [left, top] = [topLeft & 0xffff, topLeft >> 16];
    this.context.globalAlpha = (colour >>> 24) / 255;
    this.context.setTransform(rightX - x, rightY - y, belowX - x, belowY - y, x, y);
    this.context.drawImage(canvas, left, top, (bottomRight & 0xffff) - left, (bottomRight >> 16) - top, 0, 0, 1, 1);
  }
}

/** Safari keeps a canvas's memory long after the canvas is dropped, unless it is emptied. */
function release(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}
