import type { Replay, Run } from 'oraksil';
import type { View } from 'oraksil/browser';
import { inSlices, type SliceOptions } from '../../browser/slices.ts';
import { verifyInSteps } from '../../core/replay/verify.ts';
import type { Shell } from '../shell.ts';
import type { SavedRun } from '../storage/saved-run.ts';
import { TranslatedError } from '../words/phrases.ts';

/** Plays a replay to its end, or throws if it does not verify. If it is a stored run's, the verdict is stored too. */
export async function verifiedRun(
  shell: Shell,
  { game }: View,
  replay: Replay,
  slices: SliceOptions<number>,
  saved?: SavedRun,
): Promise<Run> {
  const { verified, divergedAtSecond = 1, run } = await inSlices(verifyInSteps(game, replay), slices);
  if (saved && saved.verified !== verified) shell.saves.amend([{ ...saved, verified }]);
  if (!verified) throw new TranslatedError(shell.words.diverged(divergedAtSecond));
  return run;
}
