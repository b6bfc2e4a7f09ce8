import type { Renderer } from './renderer.ts';

let renderer: Promise<Renderer> | undefined;

/** The page's one renderer. It is fetched when it is first asked for, so nothing else needs a browser to load. */
export function loadRenderer(): Promise<Renderer> {
  renderer ??= import('./renderer.ts').then(({ Renderer }) => Renderer.create());
  return renderer;
}
