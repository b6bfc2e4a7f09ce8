import type { Replay, Run } from 'oraksil';
import type { View } from 'oraksil/browser';
import { inSlices, type SliceOptions } from '../../browser/slices.ts';
import { verifyInSteps } from '../../core/replay/verify.ts';
import type { KeptRun } from '../keeping/kept-run.ts';
import type { Shell } from '../shell.ts';
import { Complaint } from '../words/phrases.ts';

/** Plays a replay to its end, or throws if it does not verify. If it is a stored run's, the verdict is stored too. */
export async function verifiedRun(
  shell: Shell,
  { game }: View,
  replay: Replay,
  slices: SliceOptions<number>,
  kept?: KeptRun,
): Promise<Run> {
  const { verified, divergedAtSecond = 1, run } = await inSlices(verifyInSteps(game, replay), slices);
  if (kept && kept.verified !== verified) shell.vault.amend([{ ...kept, verified }]);
  if (!verified) throw new Complaint(shell.words.diverged(divergedAtSecond));
  return run;
}
