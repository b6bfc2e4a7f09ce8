import { type Conditions, Mistake, type Wishes } from 'oraksil';
import type { View } from 'oraksil/browser';
import { quote } from '../../core/mistake.ts';
import { parseSeed, settleConditions } from '../../core/play/conditions.ts';
import type { Claim } from '../../core/replay/replay.ts';
import { choicesOf, isLocked, progressKey } from '../keeping/choices.ts';
import type { KeptRun } from '../keeping/kept-run.ts';
import { dailyDateOf } from '../keeping/seeds.ts';
import type { Shell } from '../shell.ts';
import { Complaint } from '../words/phrases.ts';

/** What the runs of one sitting have in common, so that Retry plays the same kind again. */
export interface Course {
  /** The conditions of each new run. With no seed, each gets its own. */
  wishes(): Wishes;
  readonly isSeedFixed: boolean;
  /** The run to beat. If it holds its inputs, it is raced as a ghost. */
  readonly rival?: Claim | undefined;
}

/** The conditions that an address asks for, with the player's own unlocks. */
export function wishesOf(shell: Shell, { game }: View, query: URLSearchParams): Wishes {
  const mode = query.get('mode') || game.defaultMode;
  if (!Object.hasOwn(game.modes, mode))
    throw new Complaint(shell.words.noSuchMode(quote(mode), Object.keys(game.modes).join(', ')));
  const options = Object.entries(game.options).map(([name, option]) => [
    name,
    'choices' in option
      ? query.get(name) || option.default
      : Math.min(option.most, shell.vault.progress[progressKey(game, name)] ?? 0),
  ]);
  const seed = query.get('seed');
  const wishes = { mode, seed: seed ? parseSeed(seed) : undefined, options: Object.fromEntries(options) };
  try {
    settleConditions(game, wishes);
  } catch (error) {
    throw error instanceof Mistake ? new Complaint(shell.words.badOptions) : error;
  }
  return wishes;
}

export function refuseLocked(shell: Shell, { game }: View, { mode = '', options }: Wishes): void {
  const { progress } = shell.vault;
  if (choicesOf(game, mode).some(([name, option]) => isLocked(game, progress, option, String(options?.[name])))) {
    throw new Complaint(shell.words.locked);
  }
}

export function isAsWished({ game }: View, conditions: Conditions, wishes: Wishes): boolean {
  const choices = Object.entries(game.options).filter(([, option]) => 'choices' in option);
  return (
    conditions.mode === wishes.mode &&
    conditions.seed === (wishes.seed ?? conditions.seed) &&
    choices.every(([name, option]) => {
      const standard = 'default' in option && option.default;
      return (conditions.options[name] ?? standard) === (wishes.options?.[name] ?? standard);
    })
  );
}

export function raceAgainst(rival: Claim): Course {
  return { wishes: () => rival.conditions, isSeedFixed: true, rival };
}

/** Whether an unfinished run was on a course that was chosen, rather than on a random one. */
export function hasFixedSeed({ fixedSeed, claim, at }: KeptRun): boolean {
  return fixedSeed ?? dailyDateOf(claim.game, claim.conditions.seed, at) !== undefined;
}
