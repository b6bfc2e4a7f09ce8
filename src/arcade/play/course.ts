import { type Conditions, GameError, type RunOptions } from 'oraksil';
import type { View } from 'oraksil/browser';
import { quote } from '../../core/errors.ts';
import { resolveConditions } from '../../core/play/conditions.ts';
import { parseSeed } from '../../core/play/seed.ts';
import type { Claim } from '../../core/replay/replay.ts';
import type { Shell } from '../shell.ts';
import { choicesOf, isLocked, progressKey } from '../storage/choices.ts';
import { TranslatedError } from '../words/phrases.ts';

/** What the runs on one play screen have in common, so that Retry plays the same kind again. */
export interface Course {
  /** The conditions of each new run. With no seed, each gets its own. */
  runOptions(): RunOptions;
  readonly isSeedFixed: boolean;
  /** The run to beat. If it holds its inputs, it is raced as a ghost. */
  readonly rival?: Claim | undefined;
}

/** The conditions that an address asks for, with the player's own unlocks. */
export function runOptionsOf(shell: Shell, { game }: View, query: URLSearchParams): RunOptions {
  const mode = query.get('mode') || game.defaultMode;
  if (!Object.hasOwn(game.modes, mode))
    throw new TranslatedError(shell.words.noSuchMode(quote(mode), Object.keys(game.modes).join(', ')));
  const options = Object.entries(game.options).map(([name, option]) => [
    name,
    'choices' in option
      ? query.get(name) || option.default
      : Math.min(option.most, shell.saves.progress[progressKey(game, name)] ?? 0),
  ]);
  const seed = query.get('seed');
  const runOptions = { mode, seed: seed ? parseSeed(seed) : undefined, options: Object.fromEntries(options) };
  try {
    resolveConditions(game, runOptions);
  } catch (error) {
    throw error instanceof GameError ? new TranslatedError(shell.words.badOptions) : error;
  }
  return runOptions;
}

export function checkUnlocked(shell: Shell, { game }: View, { mode = '', options }: RunOptions): void {
  const { progress } = shell.saves;
  if (choicesOf(game, mode).some(([name, option]) => isLocked(game, progress, option, String(options?.[name])))) {
    throw new TranslatedError(shell.words.locked);
  }
}

export function matchesRunOptions({ game }: View, conditions: Conditions, runOptions: RunOptions): boolean {
  const choices = Object.entries(game.options).filter(([, option]) => 'choices' in option);
  return (
    conditions.mode === runOptions.mode &&
    conditions.seed === (runOptions.seed ?? conditions.seed) &&
    choices.every(([name, option]) => {
      const standard = 'default' in option && option.default;
      return (conditions.options[name] ?? standard) === (runOptions.options?.[name] ?? standard);
    })
  );
}

export function raceAgainst(rival: Claim): Course {
  return { runOptions: () => rival.conditions, isSeedFixed: true, rival };
}
