export { type Arcade, openArcade } from './open.tsx';
export type { ArcadeOptions, LazyView } from './shell.ts';
