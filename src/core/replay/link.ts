import type { Replay } from './replay.ts';
import { writeReplay } from './write.ts';

/** Chat programs take messages of 2,000 characters, and people add a few words. */
const LONGEST_LINK = 1900;

export interface Link {
  readonly url: string;
  /** False when the run was too long to fit, and the link holds only its course and its score. */
  readonly holdsInputs: boolean;
}

/** A challenge link to the arcade at `address`. There is none for a run whose save alone is too long for a link. */
export function linkTo(replay: Replay, address: string): Link | undefined {
  const prefix = `${address.replace(/#.*/s, '')}#/replay/`;
  const url = prefix + writeReplay({ ...replay, checks: [] });
  if (url.length <= LONGEST_LINK) return { url, holdsInputs: true };
  const { tape: _tape, checks: _checks, ...claim } = replay;
  const bare = prefix + writeReplay(claim);
  return claim.conditions.save && bare.length > LONGEST_LINK ? undefined : { url: bare, holdsInputs: false };
}
