import { SingleBar } from 'cli-progress';

/** Does `work` under a progress bar. Only a terminal shows it, and it is gone afterwards. */
export function withProgress<T>(label: string, total: number, work: (reached: (done: number) => void) => T): T {
  const bar = new SingleBar({ format: `${label} {bar} {percentage}%`, stream: process.stderr, clearOnComplete: true });
  bar.start(total, 0);
  try {
    return work((done) => bar.update(done));
  } finally {
    bar.stop();
  }
}
