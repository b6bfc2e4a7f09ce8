// Which leaderboard, or board for short, a run is on, whether it counts, and its medal. These trust what they are
// given, so verify a replay first.
import type { Conditions } from './play/conditions.ts';
import type { Game, Outcome, Revision } from './play/game.ts';
import type { Options } from './play/options.ts';

/** What ranking needs to know of a run. A `Replay` is one. */
export interface RankedRun {
  /** What is left out is the default: the newest revision, the default choices, and no changed tuning. */
  readonly conditions: Pick<Conditions, 'mode'> & Partial<Conditions>;
  /** The slowest game speed used, in percent. Default 100. */
  readonly speed?: number | undefined;
  /** Left out for a run that has not been played yet. */
  readonly result?: { readonly score: number; readonly outcome: Outcome } | undefined;
}

/** `notWon` is for modes where low is best, in which giving up at once would otherwise top the board. */
export type UnrankedReason = 'tuned' | 'fromSave' | 'practice' | 'versus' | 'notWon';

export const MEDALS = ['bronze', 'silver', 'gold'] as const;

type RankingRules = Pick<Revision, 'ranking' | 'isVersus' | 'medals' | 'medalsFor'>;

/** An earlier revision ranks as its mode does now, unless it says otherwise. */
function rankingRules(game: Game, { conditions }: RankedRun): RankingRules {
  const mode = Object.hasOwn(game.modes, conditions.mode) ? game.modes[conditions.mode] : undefined;
  const earlier = mode?.earlier?.find(({ revision }) => revision === conditions.revision);
  const { medals, medalsFor } = (earlier?.medals || earlier?.medalsFor ? earlier : mode) ?? {};
  return {
    ranking: earlier?.ranking ?? mode?.ranking,
    isVersus: earlier?.isVersus ?? mode?.isVersus,
    medals,
    medalsFor,
  };
}

function optionsOf(game: Game, { conditions }: RankedRun): Options {
  return Object.fromEntries(
    Object.entries(game.options).map(([name, option]) => [
      name,
      conditions.options?.[name] ?? ('choices' in option ? option.default : 0),
    ]),
  );
}

/** Why a run enters no board and earns no medal, or `undefined` if it counts. */
export function whyUnranked(game: Game, run: RankedRun): UnrankedReason | undefined {
  if (Object.keys(run.conditions.tuning ?? {}).length > 0) return 'tuned';
  if (run.conditions.save) return 'fromSave';
  const { ranking, isVersus } = rankingRules(game, run);
  if (isVersus) return 'versus';
  const chosen = optionsOf(game, run);
  const isPractice = Object.entries(game.options).some(
    ([name, option]) => 'choices' in option && option.practice && chosen[name] !== option.default,
  );
  if (isPractice) return 'practice';
  return run.result && run.result.outcome !== 'won' && ranking === 'lowest' ? 'notWon' : undefined;
}

/**
 * The name of the board that a run competes on, such as `shooter/arcade/1?difficulty=hard`, or `undefined` if it is not
 * ranked. Each mode, revision and choice has its own, and slowed runs have theirs apart.
 */
export function boardOf(game: Game, run: RankedRun): string | undefined {
  if (whyUnranked(game, run)) return undefined;
  const { mode, revision = game.modes[mode]?.revision } = run.conditions;
  const chosen = optionsOf(game, run);
  // Defaults are left out, so that a game can gain an option and keep its boards.
  const choices = Object.entries(game.options)
    .filter(([name, option]) => 'choices' in option && chosen[name] !== option.default)
    .map(([name]) => [name, String(chosen[name])].map(encodeURIComponent).join('='))
    .sort();
  const path = [game.id, encodeURIComponent(mode), revision, ...((run.speed ?? 100) < 100 ? ['slowed'] : [])];
  return path.join('/') + (choices.length > 0 ? `?${choices.join('&')}` : '');
}

/** By how much `score` beats `other` on a run's board. It is negative if it does not. */
export function scoreLead(game: Game, run: RankedRun, score: number, other: number): number {
  return rankingRules(game, run).ranking === 'lowest' ? other - score : score - other;
}

/** The scores that earn bronze, silver and gold on a run's board. Empty if the mode gives no medals. */
export function medalScores(game: Game, run: RankedRun): readonly number[] {
  const { medals, medalsFor } = rankingRules(game, run);
  return medalsFor?.(optionsOf(game, run)) ?? medals ?? [];
}

/** How many medals a run has earned: 0 for none, up to 3 for gold. */
export function medalCount(game: Game, run: RankedRun): number {
  const { result } = run;
  if (!result || whyUnranked(game, run)) return 0;
  return medalScores(game, run).filter((needed) => scoreLead(game, run, result.score, needed) >= 0).length;
}
