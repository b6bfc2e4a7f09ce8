import type { Painter } from './painter.ts';

let painter: Promise<Painter> | undefined;

/** The page's one painter. PixiJS is fetched when it is first asked for, so nothing else needs a browser to load. */
export function loadPainter(): Promise<Painter> {
  painter ??= import('./painter.ts').then(({ Painter }) => Painter.create());
  return painter;
}
