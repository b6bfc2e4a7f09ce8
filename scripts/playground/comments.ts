// Finds the comments in a lesson's code, and puts them into another language.
import { parser } from '@lezer/javascript';
import type { Files } from '../../src/playground/program/sources.ts';

interface Comment {
  readonly from: number;
  to: number;
  /** Without its slashes and stars, and on one line. */
  text: string;
  readonly isBlock: boolean;
  readonly indent: string;
}

const typeScript = parser.configure({ dialect: 'ts' });

/** Lines of `//` that follow one another count as one comment, so that a sentence is translated whole. */
export function commentsIn(source: string): Comment[] {
  const comments: Comment[] = [];
  let canGoOn = false;
  typeScript.parse(source).iterate({
    enter({ name, from, to }): void {
      if (name !== 'LineComment' && name !== 'BlockComment') return;
      const isBlock = name === 'BlockComment';
      const before = source.slice(source.lastIndexOf('\n', from) + 1, from);
      const text = source
        .slice(from, to)
        .replace(isBlock ? /^\/\*+|\*\/$|^\s*\*(?!\/)/gm : /^\/\//, '')
        .replace(/\s+/g, ' ')
        .trim();
      const last = comments.at(-1);
      const goesOn =
        canGoOn && !isBlock && text && !text.startsWith('TODO') && /^\n *$/.test(source.slice(last?.to, from));
      if (last && goesOn) Object.assign(last, { to, text: `${last.text} ${text}` });
      else if (text) comments.push({ from, to, text, isBlock, indent: /^ */.exec(before)?.[0] ?? '' });
      canGoOn = !isBlock && text !== '' && before.trim() === '';
    },
  });
  return comments.filter(({ text }) => /[a-z]{2}/i.test(text));
}

/** A translation may have line breaks. A comment that has no translation is left as it is. */
function translateComments(source: string, table: Readonly<Record<string, string>>): string {
  return commentsIn(source).reduceRight((code, { from, to, text, isBlock, indent }) => {
    const lines = Object.hasOwn(table, text) ? table[text]?.split('\n') : undefined;
    if (!lines) return code;
    const block =
      lines.length === 1
        ? `/** ${lines[0]} */`
        : `/**\n${lines.map((line) => `${indent} * ${line}\n`).join('')}${indent} */`;
    return code.slice(0, from) + (isBlock ? block : `// ${lines.join(`\n${indent}// `)}`) + code.slice(to);
  }, source);
}

export function translateFiles(files: Files, table: Readonly<Record<string, string>>): Files {
  if (Object.keys(table).length === 0) return files;
  return Object.fromEntries(Object.entries(files).map(([path, code]) => [path, translateComments(code, table)]));
}
