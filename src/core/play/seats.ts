// A mode whose number of players can vary declares the most, and offers a choice option called `players`, such as
// `{ choices: ['2', '3', '4'], default: '2' }`.
import type { Options } from './options.ts';

export const PLAYERS_OPTION = 'players';

/** How many of a run's players take part. */
export function playersIn({
  players,
  conditions,
}: {
  readonly players: number;
  readonly conditions: { readonly options: Options };
}): number {
  const chosen = Number(conditions.options[PLAYERS_OPTION]);
  return Number.isInteger(chosen) && chosen >= 1 ? Math.min(chosen, players) : players;
}
