/** Short enough to leave a frame its time. */
const SLICE_MS = 6;

/** Lets the browser paint and take input before the work goes on. */
export function nextTask(): Promise<void> {
  // Unlike a timer, a message is not delayed, nor throttled in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

export interface SliceOptions<Progress> {
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** Does long work a few milliseconds at a time, so that the page never freezes. */
export async function inSlices<Progress, Result>(
  work: Generator<Progress, Result>,
  { signal, onProgress }: SliceOptions<Progress> = {},
): Promise<Result> {
  let until = performance.now() + SLICE_MS;
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    onProgress?.(step.value);
    await nextTask();
    signal?.throwIfAborted();
    until = performance.now() + SLICE_MS;
  }
}
