import type { View } from 'oraksil/browser';
import { type Binding, bindingsOf } from '../../browser/devices/bindings.ts';
import { Deck } from '../../browser/devices/deck.ts';
import type { Shell } from '../shell.ts';

/** A deck for each player, and the keys and buttons that work them. */
export interface Wiring {
  readonly decks: readonly Deck[];
  readonly bindings: readonly Binding[];
}

export function wiringOf(shell: Shell, view: View, mode: string): Wiring {
  const { id, players, channels } = view.game;
  return {
    decks: Array.from({ length: players }, () => new Deck(channels)),
    bindings: bindingsOf(view, shell.settings.keys[id], mode, shell.settings.buttons[id]),
  };
}
