import type { AssetFile } from 'oraksil/parts';
import type { Language } from '../view/text.ts';
import type { View } from '../view/view.ts';

/** What to tell a player about files that did not load, and what they can do. */
export interface Failure {
  readonly messages: readonly string[];
  readonly choices: readonly { readonly label: string; choose(): void }[];
}

/** A mounted game's wait for some files. */
export interface Loading {
  readonly files: readonly AssetFile[];
  /** From 0 to 1. */
  progress: number;
  failure?: ((language: Language) => Failure) | undefined;
}

/** What the loading screen needs of a mounted game. */
export interface LoadingGame {
  /** Another one, or none, takes the screen away. */
  readonly loading: Loading | undefined;
  readonly language: Language;
  readonly layout: { readonly root: HTMLElement; readonly playfield: HTMLElement };
  readonly loop: { readonly modeView: View; readonly run: { readonly now: number } };
  /** Carries `loading` whenever the progress or the failure changes. */
  readonly signals: EventTarget;
}
