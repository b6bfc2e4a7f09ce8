import type { Input } from 'oraksil';
import type { Language } from '../view/text.ts';
import type { View } from '../view/view.ts';
import { type Binding, bindingsOf, type ChosenKeys } from './bindings.ts';
import { readGamepads } from './gamepad.ts';
import { InputState } from './input-state.ts';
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
  private readonly inputStates: readonly InputState[];

  constructor(view: View, mode: string, { keys, buttons }: ChosenControls = {}) {
    const { players, channels } = view.game;
    this.view = view;
    this.bindings = bindingsOf(view, keys, mode, buttons);
    this.inputStates = Array.from({ length: players }, () => new InputState(channels));
  }

  /** Whether fingers play on the playfield itself, and not only on a pad and buttons. */
  get takesGestures(): boolean {
    const { steer = 'pad', automatic = [] } = this.view.controls?.touch ?? {};
    return steer !== 'pad' || automatic.length > 0 || Object.values(this.view.game.channels).includes('pointer');
  }

  /** Takes keys that reach `keyTarget`, and touches on the surface, until `signal` aborts. */
  listen(keyTarget: Window | HTMLElement, surface: TouchSurface, signal: AbortSignal): void {
    const { view, inputStates, bindings } = this;
    attachKeyboard(inputStates, bindings, keyTarget, signal);
    if (inputStates[0]) attachTouch(view, inputStates[0], bindings, surface, signal);
    signal.addEventListener('abort', () => this.releaseAll());
  }

  /** Gamepads send no events, so call this on every frame. */
  readGamepads(): void {
    readGamepads(this.inputStates, this.bindings);
  }

  /** Each player's input for the next tick. */
  take(): Input[] {
    return this.inputStates.map((inputState) => inputState.take());
  }

  releaseAll(): void {
    for (const inputState of this.inputStates) inputState.releaseAll();
  }

  createTouchControls(language: Language): TouchControls {
    return createTouchControls(this.view, this.bindings, language);
  }
}
