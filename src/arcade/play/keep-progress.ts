import { type Run, whyUnranked } from 'oraksil';
import type { Shell } from '../shell.ts';
import { progressKey } from '../storage/choices.ts';

/** Stores what a run has unlocked. A tuned run unlocks nothing, and nor does one that began with a friend's unlocks. */
export function keepProgress({ saves }: Shell, run: Run): void {
  if (whyUnranked(run.game, run) === 'tuned') return;
  const gains = Object.entries(run.status.progress ?? {}).filter(
    ([name]) => Number(run.conditions.options[name]) <= (saves.progress[progressKey(run.game, name)] ?? 0),
  );
  saves.advance(Object.fromEntries(gains.map(([name, value]) => [progressKey(run.game, name), value])));
}
