import { boardOf, type Game } from 'oraksil';
import { describeError } from '../core/errors.ts';
import { resolveConditions } from '../core/play/conditions.ts';
import { parseSeed } from '../core/play/seed.ts';
import { Refusal } from './refusal.ts';

/** The board that a query names. It has none if its options are for practice. */
export function boardIn(game: Game, query: URLSearchParams): { board: string | undefined; seed: number | undefined } {
  try {
    const chosen = Object.keys(game.options).flatMap((name) => (query.get(name) ? [[name, query.get(name)]] : []));
    const conditions = resolveConditions(game, {
      mode: query.get('mode') || undefined,
      options: Object.fromEntries(chosen),
    });
    const seed = query.get('seed');
    // This name has a full stop, so it cannot clash with the name of an option.
    const speed = query.get('board.slowed') === 'yes' ? 0 : 100;
    return { board: boardOf(game, { conditions, speed }), seed: seed ? parseSeed(seed) : undefined };
  } catch (error) {
    throw new Refusal(400, describeError(error));
  }
}
