import { type Game, playOut, Run, type RunOptions, randomPlayer, TICKS_PER_SECOND } from 'oraksil';
import { hashText } from '../core/hash.ts';
import { partOf } from '../core/play/combine.ts';
import { modeOf } from '../core/play/conditions.ts';
import { PLAYERS_OPTION } from '../core/play/seats.ts';
import { MOST_SEATS, type RoomSetup } from './protocol.ts';

const TRIAL_TICKS = 5 * TICKS_PER_SECOND;

/** What a host chooses. */
export type Choices = Pick<RoomSetup, 'mode' | 'options'>;

function playersOption(game: Game, mode: string): readonly string[] | undefined {
  const option = game.options[PLAYERS_OPTION];
  const isOffered = modeOf(game, mode).options?.includes(PLAYERS_OPTION) ?? true;
  return option && 'choices' in option && isOffered ? option.choices : undefined;
}

/** A mode for one player is played together as a race. */
export function isRaceMode(game: Game, mode: string): boolean {
  return partOf(game, mode).players === 1;
}

/** The first mode in which several players share one run, if there is one. Rollback matters only to such a mode. */
export function firstSharedMode(game: Game): string | undefined {
  return Object.keys(game.modes).find((mode) => !isRaceMode(game, mode));
}

/** The numbers of players that can play a mode together. */
function playerCountsOf(game: Game, mode: string): number[] {
  if (isRaceMode(game, mode)) return Array.from({ length: MOST_SEATS - 1 }, (_, index) => index + 2);
  return (playersOption(game, mode)?.map(Number) ?? [partOf(game, mode).players]).sort((a, b) => a - b);
}

/** The conditions of a match's runs. */
export function runOptionsOfMatch(game: Game, { mode, options }: Choices, players: number, seed: number): RunOptions {
  const counted = !isRaceMode(game, mode) && playersOption(game, mode) && { [PLAYERS_OPTION]: String(players) };
  return { mode, seed, options: { ...options, ...counted } };
}

/**
 * Tells one build of a mode's rules from another: its revision, then a hash of its tuning, its channels and five seconds
 * of random play. A change that shows only later in a run is caught during the match instead.
 */
export function rulesOf(game: Game, choices: Choices): string {
  const run = new Run(game, runOptionsOfMatch(game, choices, playerCountsOf(game, choices.mode)[0] ?? 1, 1));
  playOut(run, randomPlayer(run), TRIAL_TICKS);
  const hash = hashText(run.check(), JSON.stringify([run.tuning, run.channels, run.players, run.checks]));
  return `${run.conditions.revision}:${hash.toString(36)}`;
}

/** What a room needs to know of a mode. Default: the game's default mode and options. */
export function setupOf(game: Game, { mode = game.defaultMode, options = {} }: Partial<Choices> = {}): RoomSetup {
  const isRace = isRaceMode(game, mode);
  return {
    game: game.id,
    mode,
    options,
    isRace,
    playerCounts: playerCountsOf(game, mode),
    rules: rulesOf(game, { mode, options }),
  };
}
