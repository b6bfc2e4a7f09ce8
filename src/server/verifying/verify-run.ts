import {
  boardOf,
  type Game,
  openReplay,
  type Replay,
  type Run,
  readReplay,
  replayOf,
  scoreLead,
  TICKS_PER_SECOND,
  writeReplay,
} from 'oraksil';
import { DataError, describeError, quote } from '../../core/errors.ts';
import { resolveConditions } from '../../core/play/conditions.ts';
import { readClaim } from '../../core/replay/format.ts';
import { verifyRunInSteps } from '../../core/replay/verify.ts';
import { Refusal } from '../refusal.ts';
import { inputsHashOf, playHashOf } from './fingerprints.ts';

/** All but the name and the speed comes from playing the run. */
export interface VerifiedRun {
  readonly game: string;
  /** Null for a run that is not ranked. */
  readonly board: string | null;
  readonly seed: number;
  readonly score: number;
  readonly cost: number;
  readonly name: string;
  /** The replay, written again, so that nothing else that came in its file is kept. */
  readonly text: string;
  readonly inputsHash: string;
  readonly playHash: string;
}

function read(text: string, longestTicks: number): Replay {
  try {
    if (readClaim(text).result.ticks > longestTicks) {
      const seconds = Math.floor(longestTicks / TICKS_PER_SECOND);
      throw new DataError('tooLarge', `This run is longer than the server takes, which is ${seconds} seconds.`);
    }
    return readReplay(text);
  } catch (error) {
    throw new Refusal(error instanceof DataError && error.reason === 'tooLarge' ? 413 : 400, describeError(error));
  }
}

/** Control characters would reach terminals, and right-to-left marks would reverse the text beside the name. */
function cleanName(by = ''): string {
  return by.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, '\ufffd').trim();
}

/** A board lists the current revision, with the choices that its mode offers. */
function isCurrent({ game, conditions }: Run): boolean {
  try {
    return resolveConditions(game, { ...conditions, revision: undefined }).revision === conditions.revision;
  } catch {
    return false;
  }
}

/** Gives the second in which the score last changed. */
function playAgain(run: Run, replay: Replay): number {
  const steps = verifyRunInSteps(run, replay);
  let { score } = run.status;
  let lastScoringSecond = 0;
  for (let second = 1; ; second++) {
    const { done, value } = steps.next();
    if (run.status.score !== score) lastScoringSecond = second;
    score = run.status.score;
    if (done && value.verified) return lastScoringSecond;
    if (done) throw new Error(`it differs from its record in second ${value.divergedAtSecond}.`);
  }
}

/** Plays a replay's text again. It throws a `Refusal`. */
export function verifyRun(games: readonly Game[], text: string, longestTicks: number): VerifiedRun {
  const replay = read(text, longestTicks);
  const game = games.find(({ id }) => id === replay.game);
  if (!game) throw new Refusal(422, `This server has no game called ${quote(replay.game)}.`);
  try {
    const run = openReplay(game, replay);
    const lastScoringSecond = playAgain(run, replay);
    const name = cleanName(replay.by);
    const played = { ...replayOf(run), by: name || undefined, speed: replay.speed };
    const { score } = played.result;
    return {
      game: game.id,
      board: (isCurrent(run) && boardOf(game, played)) || null,
      seed: run.conditions.seed,
      score,
      cost: scoreLead(game, played, 0, score),
      name,
      text: writeReplay(played),
      inputsHash: inputsHashOf(run),
      playHash: playHashOf(run, lastScoringSecond),
    };
  } catch (error) {
    throw new Refusal(422, `This run does not verify: ${error instanceof Error ? error.message : String(error)}`);
  }
}
