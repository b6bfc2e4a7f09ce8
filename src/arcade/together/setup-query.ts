import type { View } from 'oraksil/browser';
import { type RoomSetup, setupOf } from 'oraksil/net';
import { PLAYERS_OPTION } from '../../core/play/seats.ts';
import { checkUnlocked, runOptionsOf } from '../play/course.ts';
import type { Shell } from '../shell.ts';
import { choicesOf } from '../storage/choices.ts';

/** The setup that an address asks for. Nobody's unlocks come into a match, and the number of players is whoever joins. */
export function setupIn(shell: Shell, view: View, query: URLSearchParams): RoomSetup {
  const runOptions = runOptionsOf(shell, view, query);
  const { mode = view.game.defaultMode } = runOptions;
  checkUnlocked(shell, view, runOptions);
  const options = choicesOf(view.game, mode)
    .filter(([name]) => name !== PLAYERS_OPTION)
    .map(([name]) => [name, String(runOptions.options?.[name])]);
  return setupOf(view.game, { mode, options: Object.fromEntries(options) });
}
