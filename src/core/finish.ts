/** Runs a generator to its end, and returns its result. */
export function finish<Progress, Result>(
  work: Generator<Progress, Result>,
  onStep?: (progress: Progress) => void,
): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    onStep?.(step.value);
  }
}
