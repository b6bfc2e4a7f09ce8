import type { Game } from 'oraksil';
import { settleConditions } from '../../core/play/conditions.ts';
import type { Claim } from '../../core/replay/replay.ts';
import type { KeptRun } from './kept-run.ts';
import { dailySeed } from './seeds.ts';

export const BOARD_LENGTH = 10;
export const RECENT_LENGTH = 10;

/** What decides which runs compete with one another. */
export type Entrant = Pick<Claim, 'speed'> & {
  readonly conditions: Pick<Claim['conditions'], 'mode' | 'options' | 'tuning'>;
};

/** Why a run enters no records, if it does not. */
export function unranked(game: Game, { conditions }: Entrant): 'tuned' | 'practice' | undefined {
  if (Object.keys(conditions.tuning).length > 0) return 'tuned';
  const isPractice = Object.entries(game.options).some(
    ([name, option]) =>
      'choices' in option && option.practice && (conditions.options[name] ?? option.default) !== option.default,
  );
  return isPractice ? 'practice' : undefined;
}

/** Each mode and each choice has a board of its own, and slowed runs have theirs apart. */
function boardName(game: Game, entrant: Entrant): string | undefined {
  if (unranked(game, entrant)) return undefined;
  const { mode, options } = entrant.conditions;
  const choices = Object.entries(game.options).map(([name, option]) =>
    'choices' in option ? (options[name] ?? option.default) : '',
  );
  return JSON.stringify([mode, choices, (entrant.speed ?? 100) < 100]);
}

function isLowBest(game: Game, mode: string): boolean {
  return game.modes[mode]?.ranking === 'lowest';
}

/** By how much `score` beats `other`. It is negative if it does not. */
export function lead(game: Game, mode: string, score: number, other: number): number {
  return isLowBest(game, mode) ? other - score : score - other;
}

/** Where low is best, giving up at once would top the board, so only a win counts. */
export function counts(game: Game, { conditions, result }: Claim): boolean {
  return !isLowBest(game, conditions.mode) || result.outcome === 'won';
}

/** Every run on the entrant's board, best first. Of two equal scores the earlier stands higher. */
export function boardOf(game: Game, runs: readonly KeptRun[], entrant: Entrant): KeptRun[] {
  const name = boardName(game, entrant);
  if (name === undefined) return [];
  return runs
    .filter(({ claim }) => claim.game === game.id && boardName(game, claim) === name && counts(game, claim))
    .sort((a, b) => lead(game, entrant.conditions.mode, b.claim.result.score, a.claim.result.score) || a.at - b.at);
}

/** A game's runs, newest first. */
export function recentOf(gameId: string, runs: readonly KeptRun[]): KeptRun[] {
  return runs.filter(({ claim }) => claim.game === gameId).sort((a, b) => b.at - a.at);
}

/**
 * The runs of a game that are neither recent, nor in a top ten, nor the best on today's course. A run is measured only
 * against those of its own revision, so that scores made on easier rules never push it out.
 */
export function surplusOf(game: Game, runs: readonly KeptRun[]): KeptRun[] {
  const own = recentOf(game.id, runs);
  const today = dailySeed(game.id);
  return own.slice(RECENT_LENGTH).filter((run) => {
    const { revision } = run.claim.conditions;
    const board = boardOf(game, own, run.claim).filter(({ claim }) => claim.conditions.revision === revision);
    const dailyBest = board.find(({ claim }) => claim.conditions.seed === today);
    return run !== dailyBest && !board.slice(0, BOARD_LENGTH).includes(run);
  });
}

/** The scores for bronze, silver and gold, if the game gives medals. */
export function medalsOf(game: Game, { conditions: { mode, options } }: Entrant): readonly number[] {
  const rules = game.modes[mode];
  return rules?.medalsFor?.(settleConditions(game, { mode, options }).options) ?? rules?.medals ?? [];
}

export function medalCount(game: Game, entrant: Entrant, score: number | undefined): number {
  const isEarned = (needed: number): boolean =>
    score !== undefined && lead(game, entrant.conditions.mode, score, needed) >= 0;
  return medalsOf(game, entrant).filter(isEarned).length;
}
