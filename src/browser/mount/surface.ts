import type { DrawList } from '../draw/draw-list.ts';
import { scaleFor, smoothScaleFor } from '../renderer/fit.ts';
import type { Renderer } from '../renderer/renderer.ts';

/** The canvas that a mounted game is shown on. */
export interface Surface {
  readonly canvas: HTMLCanvasElement;
  paint(drawList: DrawList, progress: number): void;
}

/** The renderer's own canvas, at the resolution at which the page shows it. */
export function directSurface(renderer: Renderer): Surface {
  const { canvas } = renderer;
  return {
    canvas,
    paint(drawList, progress): void {
      const scale = drawList.view.smooth
        ? smoothScaleFor(drawList, canvas.getBoundingClientRect().width * devicePixelRatio)
        : scaleFor(drawList, canvas.clientWidth * devicePixelRatio);
      renderer.resize({ width: Math.round(drawList.width * scale), height: Math.round(drawList.height * scale) });
      renderer.paint(drawList, progress, scale);
    },
  };
}

/** A canvas that each frame is copied to, so that several small games can share one WebGL context. */
export function copiedSurface(renderer: Renderer, scale: number): Surface {
  const canvas = document.createElement('canvas');
  return {
    canvas,
    paint(drawList, progress): void {
      const width = Math.ceil(drawList.width * scale);
      const height = Math.ceil(drawList.height * scale);
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      renderer.resize({
        width: Math.max(width, renderer.canvas.width),
        height: Math.max(height, renderer.canvas.height),
      });
      renderer.paint(drawList, progress, scale);
      canvas.getContext('2d')?.drawImage(renderer.canvas, 0, 0);
    },
  };
}
