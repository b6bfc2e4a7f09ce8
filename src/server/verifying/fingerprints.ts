// Two hashes that tell when a run has been sent before. Neither depends on a name, a speed or an encoding.
import { createHash } from 'node:crypto';
import { type Run, replayOf, TICKS_PER_SECOND } from 'oraksil';
import { cutInputLog, remapChannels } from '../../core/internal/input-log.ts';
import { partOf } from '../../core/play/combine.ts';
import { encodeInputs } from '../../core/replay/input-encoding.ts';

/** Two people may well play the first few seconds of a course alike. */
const LEAST_SECONDS = 5;

function hashOf(description: unknown, bytes: Uint8Array = new Uint8Array()): string {
  return createHash('sha256').update(JSON.stringify(description)).update(bytes).digest('base64url').slice(0, 27);
}

/** Unlocks are left out: they come with the player, and seldom change the play. */
function courseOf({ game, conditions: { mode, revision, seed, options, tuning, save } }: Run): unknown {
  const choices = Object.entries(options).filter(([, value]) => typeof value === 'string');
  return [game.id, mode, revision, seed, choices.sort(), Object.entries(tuning).sort(), save];
}

/** The inputs of the channels that the run's mode reads, up to a tick. */
function inputsOf(run: Run, ticks: number): Uint8Array {
  const { game, conditions } = run;
  const read =
    game.modes[conditions.mode]?.channels ?? Object.keys(partOf(game, conditions.mode, conditions.revision).channels);
  const channels = Object.fromEntries(
    Object.entries(run.channels)
      .filter(([name]) => read.includes(name))
      .sort(),
  );
  return encodeInputs({ ...replayOf(run), channels }, remapChannels(cutInputLog(run.inputLog, ticks), run, channels));
}

/** The same for the same inputs on the same course. */
export function inputsHashOf(run: Run): string {
  return hashOf([courseOf(run), run.now, run.check()], inputsOf(run, run.now));
}

/**
 * The same for runs that went the same way until their last points, in `lastScoringSecond`. So a copy is known though its
 * end was cut or changed, or, where the game has `observe`, though it has presses that did nothing.
 */
export function playHashOf(run: Run, lastScoringSecond: number): string {
  const seconds = lastScoringSecond - 1;
  if (seconds < LEAST_SECONDS) return inputsHashOf(run);
  const { observe } = partOf(run.game, run.conditions.mode, run.conditions.revision);
  const play = [courseOf(run), run.status.score, run.checks.slice(0, seconds)];
  return hashOf(play, observe ? undefined : inputsOf(run, seconds * TICKS_PER_SECOND));
}
