import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Piscina } from 'piscina';
import { Refusal } from '../refusal.ts';
import type { VerifiedRun } from './verify-run.ts';
import type { Answer, WorkerData } from './worker.ts';

const MOST_THREADS = 4;
const IDLE_MS = 10 * 60 * 1000;

/** Plays runs again on other threads, which start when the first run comes. */
export class Verifier {
  private readonly pool: Piscina<string, Answer>;
  private readonly mostWaiting: number;
  private readonly waiting = new Set<AbortController>();

  constructor(workerData: WorkerData) {
    const maxThreads = Math.min(availableParallelism(), MOST_THREADS);
    this.mostWaiting = workerData.limits.longestQueue;
    this.pool = new Piscina({
      filename: new URL(`./worker${extname(import.meta.url)}`, import.meta.url).href,
      workerData,
      // Node's flags are for this process's own entry. Only a run from the source needs them, for its loader.
      execArgv: extname(import.meta.url) === '.ts' ? process.execArgv : [],
      minThreads: 0,
      maxThreads,
      idleTimeout: IDLE_MS,
      // Where the system allows it, these threads get a lower priority, so that boards stay quick to read.
      niceIncrement: 5,
      resourceLimits: { maxOldGenerationSizeMb: workerData.limits.verifyMegabytes },
    });
    // A thread that fails as it starts, as when a game's file has since been broken, would leave its runs waiting.
    this.pool.on('error', (error) => {
      for (const run of this.waiting) run.abort(error);
    });
  }

  async verify(text: string): Promise<VerifiedRun> {
    if (this.waiting.size >= this.mostWaiting)
      throw new Refusal(503, 'The server is busy with other runs. Send this one again soon.', 5);
    const run = new AbortController();
    this.waiting.add(run);
    try {
      const answer = await this.pool.run(text, { signal: run.signal });
      if ('error' in answer) throw new Refusal(answer.status, answer.error);
      return answer;
    } catch (error) {
      // The pool says only that the task was aborted. The log needs the thread's own error.
      run.signal.throwIfAborted();
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new Refusal(413, 'This run takes too much memory to play again.');
    } finally {
      this.waiting.delete(run);
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
