import { structuredPatch } from 'diff';
import type { VNode } from 'preact';
import { type Files, fileName } from '../program/sources.ts';
import { usePlaygroundWords } from '../words/index.ts';

const KINDS: Readonly<Record<string, string>> = { '+': 'added', '-': 'removed' };

/** The lines that would have to change to turn one version of the code into another. */
export function Difference({ from, to }: { from: Files; to: Files }): VNode {
  const words = usePlaygroundWords();
  const hunks = Object.keys(to).flatMap((path) => {
    const patch = structuredPatch(path, path, from[path] ?? '', to[path] ?? '', '', '', {
      context: 2,
      ignoreWhitespace: true,
    });
    return patch.hunks.map((hunk) => ({ path, ...hunk }));
  });
  if (hunks.length === 0) return <p>{words.noDifference}</p>;
  return (
    <div class="difference">
      {hunks.map(({ path, oldStart, lines }) => (
        <figure key={`${path} ${oldStart}`}>
          <figcaption class="note">{words.fileAndLine(fileName(path), oldStart)}</figcaption>
          <pre>
            {lines
              .filter((line) => !line.startsWith('\\'))
              .map((line, index) => (
                <span key={index} class={KINDS[line.charAt(0)]} data-sign={line.charAt(0)}>
                  {line.slice(1) || ' '}
                </span>
              ))}
          </pre>
        </figure>
      ))}
    </div>
  );
}
