import { DIRECTIONS, type Direction, type Keys } from '../view/controls.ts';
import type { View } from '../view/view.ts';
import { type ChosenButtons, defaultInputs, PAUSE } from './pad-bindings.ts';
import type { PadInput } from './pad-state.ts';

/** One thing that one player can do, and what controls it. */
export interface Binding {
  readonly player: number;
  /** A button's name, or a stick's name and a direction. */
  readonly action: string;
  readonly channel: string;
  readonly direction: Direction | undefined;
  /** Which of a gamepad's sticks controls a direction, or which of its buttons controls anything else. */
  readonly slot: number;
  readonly keys: readonly string[];
  /** The player's choices on gamepads. `padInputsOf` reads them. */
  readonly chosenButtons: ChosenButtons;
}

type Action = Omit<Binding, 'keys' | 'chosenButtons'>;

/** Keys that a player has chosen, by `bindingName`. */
export type ChosenKeys = Readonly<Record<string, readonly string[]>>;

type DirectionKeys = Readonly<Record<Direction, string>>;

const ARROWS: DirectionKeys = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };
const WASD: DirectionKeys = { left: 'KeyA', right: 'KeyD', up: 'KeyW', down: 'KeyS' };
const IJKL: DirectionKeys = { left: 'KeyJ', right: 'KeyL', up: 'KeyI', down: 'KeyK' };
const ONE_PLAYER_BUTTONS = [['Space', 'KeyZ'], ['KeyX'], ['KeyC'], ['KeyV']];
const SHARED_KEYBOARD = [
  { cross: WASD, buttons: [['Space'], ['KeyE'], ['KeyQ']] },
  { cross: ARROWS, buttons: [['Enter'], ['ShiftRight'], ['Slash']] },
  { cross: IJKL, buttons: [['KeyO'], ['KeyU'], ['KeyM']] },
];

function defaultKeys({ player, direction, slot }: Action, players: number): readonly string[] {
  if (players > 1) {
    const keySet = SHARED_KEYBOARD[player];
    if (!direction) return keySet?.buttons[slot] ?? [];
    return keySet && slot === 0 ? [keySet.cross[direction]] : [];
  }
  if (!direction) return ONE_PLAYER_BUTTONS[slot] ?? [];
  return ([[ARROWS, WASD], [IJKL]][slot] ?? []).map((cross) => cross[direction]);
}

/** The name under which a player's choice of keys or buttons is stored. */
export function bindingName({ player, action }: Pick<Binding, 'player' | 'action'>): string {
  return `${player}:${action}`;
}

function actionsOf(view: View, player: number, channels: readonly string[]): Action[] {
  let sticks = 0;
  let buttons = 0;
  return channels.flatMap((channel) => {
    const kind = view.game.channels[channel];
    if (kind === 'pointer') return [];
    if (kind === 'stick') {
      const slot = sticks++;
      return DIRECTIONS.map((direction) => ({ player, channel, action: `${channel}.${direction}`, direction, slot }));
    }
    const direction = DIRECTIONS.find((name) => name === channel);
    return [{ player, channel, action: channel, direction, slot: direction ? 0 : buttons++ }];
  });
}

/** Every action of a mode, or of the whole game, with its keys: the player's choice, the view's, or the default. */
export function bindingsOf(
  view: View,
  chosen: ChosenKeys = {},
  mode?: string,
  chosenButtons: ChosenButtons = {},
): Binding[] {
  const { channels, players, modes } = view.game;
  const declared: readonly Keys[] = [view.controls?.keys ?? []].flat();
  const used = (mode === undefined ? undefined : modes[mode]?.channels) ?? Object.keys(channels);
  const taken = new Set(Object.values(chosen).flat());
  return Array.from({ length: players }).flatMap((_, player) =>
    actionsOf(view, player, Object.keys(channels))
      .filter(({ channel }) => used.includes(channel))
      .map((action) => {
        const standard = declared[player]?.[action.action] ?? defaultKeys(action, players);
        return {
          ...action,
          chosenButtons,
          keys: chosen[bindingName(action)] ?? standard.filter((key) => !taken.has(key)),
        };
      }),
  );
}

/** A game for several, as one person controls it who has the keyboard to themselves: with either of the first two players' keys. */
export function viewForOne(view: View): View {
  const tables: readonly Keys[] = [view.controls?.keys ?? []].flat().slice(0, 2);
  const keysOf = (action: string): string[] => tables.flatMap((table) => table[action] ?? []);
  const keys = Object.fromEntries(tables.flatMap(Object.keys).map((action) => [action, keysOf(action)]));
  return { ...view, game: { ...view.game, players: 1 }, controls: { ...view.controls, keys } };
}

/** Every action that any mode of a game has, once. */
export function allBindingsOf(view: View, chosen?: ChosenKeys, chosenButtons?: ChosenButtons): Binding[] {
  const all = (view.parts ?? [view]).flatMap((part) => bindingsOf(part, chosen, undefined, chosenButtons));
  return all.filter(
    (binding, index) => all.findIndex((other) => bindingName(other) === bindingName(binding)) === index,
  );
}

/** What controls an action on a model of gamepad: the player's choice, or the defaults that nothing else has taken. */
export function padInputsOf(binding: Binding, model: string): readonly PadInput[] {
  const chosen = binding.chosenButtons[model] ?? {};
  // Each player has a pad of their own, so another's choice takes nothing away.
  const taken = Object.entries(chosen).flatMap(([name, inputs]) =>
    name === PAUSE || name.startsWith(`${binding.player}:`) ? inputs : [],
  );
  const defaults = defaultInputs(model, binding.slot, binding.direction);
  return chosen[bindingName(binding)] ?? defaults.filter((input) => !taken.includes(input));
}
