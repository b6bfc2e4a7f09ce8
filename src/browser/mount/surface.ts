import { scaleFor } from '../painter/fit.ts';
import type { Painter } from '../painter/painter.ts';
import type { Picture } from '../picture/picture.ts';

/** The canvas that a mounted game is shown on. */
export interface Surface {
  readonly canvas: HTMLCanvasElement;
  paint(picture: Picture, progress: number): void;
}

/** The painter's own canvas, at the resolution at which the page shows it. */
export function directSurface(painter: Painter): Surface {
  const { canvas } = painter;
  return {
    canvas,
    paint(picture, progress): void {
      const scale = scaleFor(picture, canvas.clientWidth * devicePixelRatio);
      painter.resize({ width: picture.width * scale, height: picture.height * scale });
      painter.paint(picture, progress, scale);
    },
  };
}

/** A canvas that each picture is copied to, so that several small games can share one WebGL context. */
export function copiedSurface(painter: Painter, scale: number): Surface {
  const canvas = document.createElement('canvas');
  return {
    canvas,
    paint(picture, progress): void {
      const width = Math.ceil(picture.width * scale);
      const height = Math.ceil(picture.height * scale);
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      painter.resize({ width: Math.max(width, painter.canvas.width), height: Math.max(height, painter.canvas.height) });
      painter.paint(picture, progress, scale);
      canvas.getContext('2d')?.drawImage(painter.canvas, 0, 0);
    },
  };
}
