import type { Input } from 'oraksil';
import type { Language } from '../view/text.ts';
import type { View } from '../view/view.ts';
import { type Binding, bindingsOf, type ChosenKeys } from './bindings.ts';
import { Deck } from './deck.ts';
import { readGamepads } from './gamepad.ts';
import { attachKeyboard } from './keyboard.ts';
import type { ChosenButtons } from './pad-bindings.ts';
import { attachTouch, type TouchSurface } from './touch.ts';
import { createTouchControls, type TouchControls } from './touch-controls.ts';

/** The keys and gamepad buttons that a player has chosen for one game. */
export interface ChosenControls {
  readonly keys?: ChosenKeys | undefined;
  readonly buttons?: ChosenButtons | undefined;
}

/** The keyboard, gamepads and touch screen, as they are bound for one mode of a game. */
export class Devices {
  readonly bindings: readonly Binding[];
  private readonly view: View;
  private readonly decks: readonly Deck[];

  constructor(view: View, mode: string, { keys, buttons }: ChosenControls = {}) {
    const { players, channels } = view.game;
    this.view = view;
    this.bindings = bindingsOf(view, keys, mode, buttons);
    this.decks = Array.from({ length: players }, () => new Deck(channels));
  }

  /** Whether fingers play on the picture itself, and not only on a pad and buttons. */
  get takesGestures(): boolean {
    const { steer = 'pad', automatic = [] } = this.view.controls?.touch ?? {};
    return steer !== 'pad' || automatic.length > 0 || Object.values(this.view.game.channels).includes('pointer');
  }

  /** Takes keys that reach `keyTarget`, and touches on the surface, until `signal` aborts. */
  listen(keyTarget: Window | HTMLElement, surface: TouchSurface, signal: AbortSignal): void {
    const { view, decks, bindings } = this;
    attachKeyboard(decks, bindings, keyTarget, signal);
    if (decks[0]) attachTouch(view, decks[0], bindings, surface, signal);
    signal.addEventListener('abort', () => this.releaseAll());
  }

  /** Gamepads send no events, so call this on every frame. */
  readGamepads(): void {
    readGamepads(this.decks, this.bindings);
  }

  /** Each player's input for the next tick. */
  take(): Input[] {
    return this.decks.map((deck) => deck.take());
  }

  releaseAll(): void {
    for (const deck of this.decks) deck.releaseAll();
  }

  createTouchControls(language: Language): TouchControls {
    return createTouchControls(this.view, this.bindings, language);
  }
}
