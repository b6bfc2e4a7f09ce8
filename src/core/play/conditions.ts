import { DataError, GameError, lookUp } from '../errors.ts';
import { partOf } from './combine.ts';
import type { Game, GameTypes, Mode, Revision } from './game.ts';
import type { ChoiceOption, Options, ProgressOption } from './options.ts';
import { saveText } from './save-text.ts';
import { PLAYERS_OPTION } from './seats.ts';
import { checkedSeed } from './seed.ts';
import { tunableOf } from './tuning.ts';

/** Everything but the inputs that decides how a run goes. */
export interface Conditions {
  readonly mode: string;
  readonly revision: number;
  readonly seed: number;
  readonly options: Options;
  /** Only the values that differ from the mode's own. */
  readonly tuning: Readonly<Record<string, number>>;
  /** The save that the run starts from. A run that starts from none has no such field. */
  readonly save?: object | undefined;
}

/** Conditions as a caller gives them. The defaults are the default mode, its newest revision and seed 1. */
export interface RunOptions<T extends GameTypes = GameTypes> {
  readonly mode?: T['mode'] | undefined;
  readonly revision?: number | undefined;
  readonly seed?: number | undefined;
  readonly options?: Partial<Options<T['options']>> | undefined;
  readonly tuning?: Partial<Readonly<Record<T['tuning'], number>>> | undefined;
  /** A save to start from, as the rules wrote it. The run is then not ranked. */
  readonly save?: object | null | undefined;
}

export function modeOf(game: Game, name: string): Mode {
  return lookUp(game.modes, name, `${game.id} mode`);
}

export function revisionOf(game: Game, modeName: string, revision: number): Revision {
  const mode = modeOf(game, modeName);
  const found = [mode, ...(mode.earlier ?? [])].find((rules) => rules.revision === revision);
  if (found) return found;
  const advice =
    revision > mode.revision ? 'Update the game to play it.' : 'Play it in the version that it was made with.';
  throw new DataError(
    'otherRules',
    `This needs revision ${revision} of ${game.id} ${modeName}, and ${mode.revision} is here. ${advice}`,
  );
}

function checkedOption(name: string, option: ChoiceOption | ProgressOption, value: unknown): string | number {
  if ('choices' in option) {
    return lookUp(
      Object.fromEntries(option.choices.map((choice) => [choice, choice])),
      String(value ?? option.default),
      name,
    );
  }
  if (/^\d+$/.test(String(value ?? 0)) && Number(value ?? 0) <= option.most) return Number(value ?? 0);
  throw new GameError(`The option "${name}" must be a whole number from 0 to ${option.most}.`);
}

function checkedTuning(rules: Revision, requested: RunOptions['tuning'] = {}): Record<string, number> {
  const changed: Record<string, number> = {};
  for (const [name, value] of Object.entries(requested)) {
    if (rules.ignoredTuning && Object.hasOwn(rules.ignoredTuning, name)) {
      if (Number.isFinite(value) && value !== rules.ignoredTuning[name]) changed[name] = value as number;
      continue;
    }
    const { value: standard, min, max, whole } = tunableOf(lookUp(rules.tuning, name, 'tuning value'));
    if (value === undefined || value === standard) continue;
    if (!(value >= min && value <= max) || (whole && !Number.isInteger(value))) {
      throw new GameError(
        `The tuning value "${name}" must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}, not ${value}.`,
      );
    }
    changed[name] = value;
  }
  return changed;
}

/** Only a new run is checked. A replay names its revision, and plays with whatever that once offered. */
function checkOptionsAreOffered(game: Game, mode: string, requested: Partial<Options>): void {
  const offered = modeOf(game, mode).options;
  for (const [name, option] of Object.entries(game.options)) {
    const isChosen = 'choices' in option && (requested[name] ?? option.default) !== option.default;
    if (isChosen && offered && !offered.includes(name)) {
      throw new GameError(`The ${mode} mode of ${game.id} has no choice of ${name}. Leave that option out.`);
    }
  }
}

/** Fills in the defaults, and refuses anything that the game does not have or that is out of range. */
export function resolveConditions(game: Game, runOptions: RunOptions): Conditions {
  const mode = runOptions.mode ?? game.defaultMode;
  const revision = runOptions.revision ?? modeOf(game, mode).revision;
  for (const name of Object.keys(runOptions.options ?? {})) lookUp(game.options, name, `${game.id} option`);
  if (runOptions.revision === undefined) checkOptionsAreOffered(game, mode, runOptions.options ?? {});
  const save = runOptions.save ?? undefined;
  // A game can gain a mode for several players and leave the conditions of its other modes as they were.
  const hasPlayers = PLAYERS_OPTION in partOf(game, mode, revision).options;
  const options = Object.entries(game.options).filter(([name]) => hasPlayers || name !== PLAYERS_OPTION);
  return {
    mode,
    revision,
    seed: checkedSeed(runOptions.seed ?? 1),
    options: Object.fromEntries(
      options.map(([name, option]) => [name, checkedOption(name, option, runOptions.options?.[name])]),
    ),
    tuning: checkedTuning(revisionOf(game, mode, revision), runOptions.tuning),
    ...(save !== undefined && { save: JSON.parse(saveText(save)) }),
  };
}
