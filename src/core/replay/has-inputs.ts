// This is not in `replay.ts`, so that reading a header does not fetch the code that plays a run.
import type { Claim, Replay } from './replay.ts';

export function hasInputs(claim: Claim): claim is Replay {
  return 'tape' in claim;
}
