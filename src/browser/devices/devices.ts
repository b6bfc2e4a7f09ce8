import type { Input } from 'oraksil';
import type { Language } from '../view/text.ts';
import type { View } from '../view/view.ts';
import { type Binding, bindingsOf, type ChosenKeys } from './bindings.ts';
import { readGamepads } from './gamepad.ts';
import { InputState } from './input-state.ts';
import { attachKeyboard } from './keyboard.ts';
import type { ChosenButtons } from './pad-bindings.ts';
import { readPads } from './pad-state.ts';
import { attachTouch, type TouchSurface } from './touch.ts';
import { createTouchControls, type TouchControls } from './touch-controls.ts';

/** Some of the devices, and the players that they control. */
export interface DeviceGroup {
  readonly players: number;
  readonly bindings: readonly Binding[];
  readonly hasTouch: boolean;
  /** Its gamepads, by their index. Default: all. */
  readonly pads?: readonly number[];
}

/** The keys and gamepad buttons that a player has chosen for one game. */
export interface ChosenControls {
  readonly keys?: ChosenKeys | undefined;
  readonly buttons?: ChosenButtons | undefined;
  /** For players who have each picked a device. Without it, the first player has the first keys and gamepad, and so on. */
  readonly groups?: readonly DeviceGroup[] | undefined;
}

/** The keyboard, gamepads and touch screen, as they are bound for one mode of a game. */
export class Devices {
  readonly view: View;
  /** Those of the players who can use the touch screen, which by default is all of them. */
  readonly bindings: readonly Binding[];
  private readonly groups: readonly (DeviceGroup & { readonly inputStates: readonly InputState[] })[];
  private readonly inputStates: readonly InputState[];

  constructor(view: View, mode: string, { keys, buttons, groups }: ChosenControls = {}) {
    const { players, channels } = view.game;
    this.view = view;
    this.groups = (groups ?? [{ players, bindings: bindingsOf(view, keys, mode, buttons), hasTouch: true }]).map(
      (group) => ({
        ...group,
        inputStates: Array.from({ length: group.players }, () => new InputState(channels)),
      }),
    );
    this.bindings = this.groups.find(({ hasTouch }) => hasTouch)?.bindings ?? [];
    this.inputStates = this.groups.flatMap(({ inputStates }) => inputStates);
  }

  /** Whether fingers play on the playfield itself, and not only on a pad and buttons. */
  get takesGestures(): boolean {
    const { steer = 'pad', automatic = [] } = this.view.controls?.touch ?? {};
    return steer !== 'pad' || automatic.length > 0 || Object.values(this.view.game.channels).includes('pointer');
  }

  /** Takes keys that reach `keyTarget`, and touches on the surface, until `signal` aborts. */
  listen(keyTarget: Window | HTMLElement, surface: TouchSurface, signal: AbortSignal): void {
    for (const { inputStates, bindings, hasTouch } of this.groups) {
      attachKeyboard(inputStates, bindings, keyTarget, signal);
      if (hasTouch && inputStates[0]) attachTouch(this.view, inputStates[0], bindings, surface, signal);
    }
    signal.addEventListener('abort', () => this.releaseAll());
  }

  /** Gamepads send no events, so call this on every frame. */
  readGamepads(): void {
    const all = readPads();
    for (const { inputStates, bindings, pads } of this.groups)
      readGamepads(
        inputStates,
        bindings,
        all.filter(({ index }) => pads?.includes(index) ?? true),
      );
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
