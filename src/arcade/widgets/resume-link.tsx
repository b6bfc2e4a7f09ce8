import type { VNode } from 'preact';
import { hashOf } from '../routes.ts';
import { useShell } from '../shell.ts';
import { hasFixedSeed } from '../storage/daily.ts';
import type { SavedRun } from '../storage/saved-run.ts';
import { Link } from './link.tsx';

/** Carries on an unfinished run, at an address that finds it again after a reload. */
export function ResumeLink({ run, label }: { run: SavedRun; label?: string }): VNode {
  const { mode, options, seed } = run.claim.conditions;
  const to = hashOf('play', run.claim.game, { mode, ...options, ...(hasFixedSeed(run) && { seed }) });
  return (
    <Link class="button small lit" to={to} intent={{ resume: run.id }} label={label}>
      {useShell().words.resume}
    </Link>
  );
}
