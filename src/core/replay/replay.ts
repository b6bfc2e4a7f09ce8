import { DataError } from '../errors.ts';
import type { ReplayInternals } from '../internal/fields.ts';
import { cutInputLog, type InputLog, remapChannels } from '../internal/input-log.ts';
import { channelsOf, partOf } from '../play/combine.ts';
import type { Conditions, RunOptions } from '../play/conditions.ts';
import type { Game, GameTypes, Outcome } from '../play/game.ts';
import type { Channels } from '../play/input.ts';
import { Run } from '../play/run.ts';
import { TICKS_PER_SECOND } from '../time.ts';

/** The status of a run when it was recorded. An outcome of `playing` is a run that was suspended or given up. */
export interface Result {
  readonly ticks: number;
  readonly score: number;
  readonly outcome: Outcome;
  readonly winner?: number | undefined;
  /** The check value after the last tick. */
  readonly check: number;
}

/**
 * A replay's header: a run's conditions and the result that it claims. Without the inputs, nobody can tell whether it
 * is true.
 */
export interface Claim {
  readonly game: string;
  readonly conditions: Conditions;
  readonly channels: Channels;
  readonly players: number;
  readonly result: Result;
  /** The player's name. */
  readonly by?: string | undefined;
  /** The slowest game speed used, in percent, if it was under 100. */
  readonly speed?: number | undefined;
}

/** A run that can be played again. */
export interface Replay extends Claim, ReplayInternals {
  /** The check value at the end of each second. A link leaves them out. */
  readonly checks: readonly number[];
}

export function resultOf<T extends GameTypes>(run: Run<T>): Result {
  const { score, outcome, winner } = run.status;
  return { ticks: run.now, score, outcome, winner, check: run.check() };
}

/** Records a run as far as it has got. */
export function replayOf<T extends GameTypes>(run: Run<T>): Replay {
  return {
    game: run.game.id,
    conditions: run.conditions,
    channels: run.channels,
    players: run.players,
    result: resultOf(run),
    tape: cutInputLog(run.inputLog, run.now),
    checks: run.checks.slice(0, Math.floor(run.now / TICKS_PER_SECOND)),
  };
}

/** A game may add or reorder channels and still play its old replays. */
function inputLogFor(game: Game, { conditions, tape, channels, players }: Replay): InputLog {
  const part = partOf(game, conditions.mode, conditions.revision);
  const own = channelsOf(game, part);
  const lost = Object.keys(channels).find((name) => own[name] !== channels[name]);
  if (lost !== undefined || players > part.players) {
    const needs = lost === undefined ? `${players} players` : `a ${channels[lost]} called "${lost}"`;
    throw new DataError(
      'otherRules',
      `This replay needs ${needs}, which ${game.id} lacks. Play it in the version that made it.`,
    );
  }
  return remapChannels(tape, { channels, players }, own);
}

/** A run at tick 0 that holds the replay's inputs. Play it with `advance` or `seek`. */
export function openReplay<T extends GameTypes>(game: Game<T>, replay: Replay): Run<T> {
  if (replay.game !== game.id) {
    throw new DataError('otherRules', `This is a replay of ${replay.game}, not of ${game.id}. Open it with that game.`);
  }
  return new Run(game, replay.conditions as RunOptions<T>, inputLogFor(game as Game, replay));
}
