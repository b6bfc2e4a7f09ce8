import type { VNode } from 'preact';
import { useShell } from '../../arcade/shell.ts';
import type { Problem } from '../program/problem.ts';
import { fileName } from '../program/sources.ts';
import { explain } from '../words/explain.ts';
import { usePlaygroundWords } from '../words/index.ts';
import type { Bench } from './use-bench.ts';

const MOST_SHOWN = 20;

/** Text in which `backticks` mark code. */
export function WithCode({ text }: { text: string }): VNode {
  return <>{text.split('`').map((part, index) => (index % 2 ? <code key={`${index} ${part}`}>{part}</code> : part))}</>;
}

function ProblemRow({
  problem,
  kind,
  bench,
}: {
  problem: Problem;
  kind: 'error' | 'warning' | 'type';
  bench: Bench;
}): VNode {
  const { language } = useShell();
  const words = usePlaygroundWords();
  const { file, line } = problem;
  return (
    <li data-kind={kind}>
      <b>{words.problemKinds[kind]}</b>{' '}
      {file && file in bench.files && (
        <button type="button" class="place" onClick={() => bench.goTo({ file, line, takesFocus: true })}>
          {line ? words.fileAndLine(fileName(file), line) : fileName(file)}
        </button>
      )}{' '}
      <WithCode text={explain(problem, language)} />
    </li>
  );
}

/** What stopped the program, then what is doubtful, then the type errors. A line is explained only once. */
export function ProblemList({ bench, typeProblems }: { bench: Bench; typeProblems: readonly Problem[] }): VNode {
  const words = usePlaygroundWords();
  const { problem, warnings, status } = bench.runner;
  const isNew = (other: Problem): boolean => other.file !== problem?.file || other.line !== problem?.line;
  const warned = (other: Problem): boolean =>
    warnings.some(({ file, line }) => file === other.file && line === other.line);
  const isExplained = problem && !['other', 'notANumber', 'undefinedValue'].includes(problem.mistake);
  // Code that cannot be read has no types, so the errors that it causes in other files would only mislead.
  const isUnread = problem?.isSyntax === true;
  const rows = (kind: 'warning' | 'type', problems: readonly Problem[]): VNode[] =>
    problems
      .slice(0, MOST_SHOWN)
      .map((other, index) => <ProblemRow key={`${kind} ${index}`} kind={kind} problem={other} bench={bench} />);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="problems" aria-label={words.problems} tabIndex={0}>
      <div role="status">
        {problem && (
          <ul>
            <ProblemRow kind="error" problem={problem} bench={bench} />
            {status && <li class="note">{words.lastGoodGame}</li>}
          </ul>
        )}
      </div>
      <ul>
        {rows('warning', isExplained ? [] : warnings.filter(isNew))}
        {rows(
          'type',
          typeProblems.filter((other) => !isUnread && (!isExplained || isNew(other)) && !warned(other)),
        )}
      </ul>
      {!problem && warnings.length + typeProblems.length === 0 && <p class="note">{words.noProblems}</p>}
    </section>
  );
}
