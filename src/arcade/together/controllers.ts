// The devices that players at one screen choose between.
import type { View } from 'oraksil/browser';
import { type Binding, bindingsOf, viewForOne } from '../../browser/devices/bindings.ts';
import type { DeviceGroup } from '../../browser/devices/devices.ts';
import type { Shell } from '../shell.ts';

/** A race on one screen has room for two. */
export const LOCAL_RACERS = 2;

/** `index` is that of a set of keys, or of a gamepad. */
export interface Controller {
  readonly kind: 'keys' | 'pad' | 'touch' | 'bot';
  readonly index: number;
}

/** The sets of keys that share the keyboard. A game for one has no such sets of its own, so it gets the standard ones. */
export function keySetsOf({ settings }: Shell, view: View, mode: string): Binding[][] {
  const { game } = view;
  const bindings =
    game.players > 1
      ? bindingsOf(view, settings.keys[game.id], mode)
      : bindingsOf({ ...view, game: { ...game, players: LOCAL_RACERS }, controls: {} }, {}, mode);
  const sets = Array.from({ length: Math.max(game.players, LOCAL_RACERS) }, (_, set) =>
    bindings.filter(({ player }) => player === set).map((binding) => ({ ...binding, player: 0 })),
  );
  return sets.filter((set) => set.some(({ keys }) => keys.length > 0));
}

/** Gives each person their own device. One who plays alone with bots may use any. */
export function groupsOf(
  shell: Shell,
  view: View,
  mode: string,
  controllers: readonly Controller[],
): DeviceGroup[] | undefined {
  const people = controllers.filter(({ kind }) => kind !== 'bot');
  if (people.length < 2) return undefined;
  const keySets = keySetsOf(shell, view, mode);
  const withoutKeys = bindingsOf(viewForOne(view), {}, mode, shell.settings.buttons[view.game.id]).map((binding) => ({
    ...binding,
    keys: [],
  }));
  return people.map(({ kind, index }) => ({
    players: 1,
    bindings: (kind === 'keys' && keySets[index]) || withoutKeys,
    hasTouch: kind === 'touch',
    pads: kind === 'pad' ? [index] : [],
  }));
}
