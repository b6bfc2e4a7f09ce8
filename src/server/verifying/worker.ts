// One thread of the pool that plays runs again.
import { runInNewContext } from 'node:vm';
import { workerData } from 'piscina';
import { loadGames } from '../find-game.ts';
import type { Limits } from '../limits.ts';
import { Refusal, type RefusalStatus } from '../refusal.ts';
import { type VerifiedRun, verifyRun } from './verify-run.ts';

export interface WorkerData {
  readonly gamePaths: readonly string[];
  readonly limits: Limits;
}

/** An error loses its fields between threads, so a refusal is returned. */
export type Answer = VerifiedRun | { readonly status: RefusalStatus; readonly error: string };

const { gamePaths, limits }: WorkerData = workerData;
const games = await loadGames(gamePaths);

export default function verify(text: string): Answer {
  try {
    // A script's time limit also stops rules that never return. It counts from here, and not while the run waits.
    const work = (): VerifiedRun => verifyRun(games, text, limits.longestRunTicks);
    return runInNewContext('work()', { work }, { timeout: limits.verifyMs });
  } catch (error) {
    if (error instanceof Refusal) return { status: error.status, error: error.message };
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return { status: 413, error: `This run takes more than ${limits.verifyMs / 1000} seconds to play again.` };
  }
}
