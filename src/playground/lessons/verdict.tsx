import type { VNode } from 'preact';
import { useShell } from '../../arcade/shell.ts';
import { usePlaygroundWords } from '../words/index.ts';
import { WithCode } from '../workbench/problem-list.tsx';
import type { Outcome } from '../workbench/runner.ts';
import { CHECK_FILE } from './lesson.ts';

/** What the check found. */
export function Verdict({
  outcome: { mismatch, problem },
  isStale,
  hasWarnings,
}: {
  outcome: Outcome;
  isStale: boolean;
  hasWarnings: boolean;
}): VNode {
  const { language } = useShell();
  const words = usePlaygroundWords().verdict;
  if (!mismatch && !problem) return <p class="verdict passed">✓ {words.passed}</p>;
  const [expected = '', happened = ''] = mismatch?.[language] ?? [];
  return (
    <div class="verdict failed">
      {mismatch && (
        <>
          <p>
            <b>{words.expected}</b> <WithCode text={expected} />
          </p>
          <p>
            <b>{words.happened}</b> <WithCode text={happened} />
          </p>
        </>
      )}
      {mismatch && hasWarnings && <p class="warning">{words.seeTheWarning}</p>}
      {problem && <p>{problem.file === CHECK_FILE ? words.cannotRead : words.hasProblem}</p>}
      <p class="note">{isStale ? words.checkAgain : mismatch && words.seeTheGame}</p>
    </div>
  );
}
