import type { MistakeKind, Problem } from './problem.ts';
import type { Files } from './sources.ts';

/** What a line of Python looks like, once its strings and comments are blanked. The first group is the subject. */
const HABITS: readonly (readonly [RegExp, MistakeKind])[] = [
  [/(?:^|\s)(#)(?![a-z]\w*\s*[=;(:])/, 'pythonComment'],
  [/([“”‘’；：（）［］｛｝，．＝＋－₩]|[ㄱ-ㅣ]+)/, 'strangeCharacter'],
  [/^\s*(?:import\s+[\w.]+\s*;?\s*$|from\s+[\w.]+\s+import\b)|\b(pygame)\./, 'pythonImport'],
  [/\belif\b/, 'pythonElif'],
  [/^\s*def\s+(\w+)/, 'pythonDef'],
  [/(?<![.\w])range\s*\(/, 'pythonRange'],
  [/^\s*for\s+\w+(?:\s*,\s*\w+)*\s+in\b/, 'pythonForIn'],
  [/(?<![.\w])(and|or|not)\b(?!\s*:)/, 'pythonAndOrNot'],
  [/^\s*(?:}\s*)?(?:else\s+)?(if|while)\s+[^(\s]|^\s*(?:}\s*)?(if|while|for|else)\b[^?]*:\s*$/, 'pythonBlock'],
  [/\blambda\b/, 'pythonLambda'],
  [/\bf['"]/, 'pythonFormat'],
  [/(?<![.\w])(True|False)\b/, 'pythonTrue'],
  [/(?<![.\w])None\b/, 'pythonNone'],
  [/(?<![.\w])len\s*\(/, 'pythonLen'],
  [/(?<![.\w])self\b/, 'pythonSelf'],
  [/\.append\s*\(/, 'pythonAppend'],
  [/\.(randint|randrange|choice|uniform)\s*\(/, 'pythonRandom'],
  [/(?<![.\w])(?:math\.)?(abs|min|max|round|floor|ceil|sqrt)\s*\(/, 'pythonMath'],
  [/(?<![.\w])(str|int|float)\s*\(/, 'pythonConvert'],
];

/** How Chromium, Firefox, Safari, the compilers and the library word each mistake. */
const MESSAGES: readonly (readonly [RegExp, MistakeKind])[] = [
  [/Shorthand property assignments/, 'equalsInObject'],
  [/Cannot create property '\w+' on string '\d+'|can't assign to property "\w+" on "\d+"/, 'pythonForIn'],
  [/Unterminated (?:string|template)/i, 'unclosedString'],
  [/'(\S+)' has already been declared/, 'declaredTwice'],
  [/^(\S+) is not defined|Can't find variable: (\S+)/, 'unknownName'],
  [/'(\S+)' before initiali[sz]ation|uninitialized variable/, 'usedTooEarly'],
  [/Assignment to constant|assignment to const '(\S+)'/, 'changedConstant'],
  [
    /of (?:undefined|null) \((?:reading|setting) '(\S+)'\)|can't access property "(\S+)"|is not an object/,
    'undefinedValue',
  ],
  [/(\w+)(?:\.call)?\)? is not a function/, 'notAFunction'],
  [/(state\S*) is NaN/, 'notANumber'],
  [/(state\S*) is a \w+\. (?:Keep a name|Use plain)/, 'notPlainData'],
  [/There is no sprite called "(.*?)"/, 'unknownSprite'],
  [/^Row (\d+) of a grid/, 'raggedSprite'],
  [/There is no file called "(.*?)"/, 'noSuchFile'],
];

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

type Finding = Pick<Problem, 'mistake' | 'subject'> & Partial<Pick<Problem, 'line'>>;

/** The lines of a file, with what is inside strings and comments turned to spaces. */
function codeLines(source: string): string[] {
  const quoted = /\/\/.*|\/\*[\s\S]*?\*\/|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\.|[^`\\])*`/g;
  const blank = (text: string): string => text.replace(/[^\n]/g, ' ');
  return source
    .replace(quoted, (text) =>
      text.startsWith('/') ? blank(text) : text.includes('\n') ? blank(text) : `'${blank(text.slice(2))}'`,
    )
    .split('\n');
}

function firstMatch(table: typeof HABITS, text: string): Finding | undefined {
  for (const [pattern, mistake] of table) {
    const match = pattern.exec(text);
    if (match) return { mistake, subject: match.slice(1).find(Boolean) };
  }
  return undefined;
}

/**
 * A compiler notices a missing bracket only far below it. Indentation shows where it belongs: a line that starts with a
 * closing bracket should be indented like the line that opened it.
 */
function findUnmatchedBracket(lines: readonly string[]): Finding | undefined {
  const open: { readonly subject: string; readonly line: number; readonly indent: number }[] = [];
  let suspect: Finding | undefined;
  for (const [index, text] of lines.entries()) {
    const indent = text.search(/\S/);
    for (const { 0: subject, index: column } of text.matchAll(/[()[\]{}]/g)) {
      if (subject in CLOSERS) {
        open.push({ subject, line: index + 1, indent });
        continue;
      }
      const last = open.pop();
      const extra: Finding = { mistake: 'extraBracket', subject, line: index + 1 };
      if (!last) return suspect ?? extra;
      const unclosed: Finding = { mistake: 'unclosedBracket', subject: last.subject, line: last.line };
      const isFarInside = last.line <= index && indent > last.indent;
      if (CLOSERS[last.subject] !== subject) return suspect ?? (isFarInside ? extra : unclosed);
      if (column === indent && indent !== last.indent) suspect ??= indent < last.indent ? unclosed : extra;
    }
  }
  const last = open.at(-1);
  return last && (suspect ?? { mistake: 'unclosedBracket', subject: last.subject, line: last.line });
}

function diagnoseSyntax({ message, line = 1 }: Problem, lines: readonly string[]): Finding | undefined {
  // The compiler lets a string run on into the lines below it.
  const openString = lines.slice(0, line).findIndex((text) => (text.match(/['"]/g)?.length ?? 0) % 2 === 1) + 1;
  if (openString > 0 && !lines[openString - 1]?.includes('#')) return { mistake: 'unclosedString', line: openString };
  // A line of Python may be whole by itself, so that only the next one is an error.
  const habitOn = (at: number): Finding | undefined => {
    const habit = firstMatch(HABITS, lines[at - 1] ?? '');
    return habit && { ...habit, line: at };
  };
  const lineBefore = lines.findLastIndex((text, index) => index < line - 1 && text.trim() !== '') + 1;
  const found = habitOn(line) ?? firstMatch(MESSAGES, message) ?? findUnmatchedBracket(lines) ?? habitOn(lineBefore);
  // A half-typed `state.` swallows what follows it, so the compiler stops somewhere below.
  const unfinished = lines.slice(0, line).findLastIndex((text) => /[a-z)\]]\.\s*$/i.test(text)) + 1;
  if (!found && unfinished > 0) return { mistake: 'syntax', line: unfinished };
  if (found || !message.includes('expected ","')) return found;
  return { mistake: 'missingComma', line: /[,([{;]\s*$/.test(lines[lineBefore - 1] ?? ',') ? line : lineBefore };
}

/** Where a field of the state is first given a value, for a problem that came with no line. */
function findField(path: string, files: Files): Pick<Problem, 'file' | 'line'> | undefined {
  const setsField = new RegExp(`\\b${path.match(/\w+/g)?.at(-1)}: (?!number\\b)`);
  for (const [file, source] of Object.entries(files)) {
    const line = codeLines(source).findIndex((text) => setsField.test(text)) + 1;
    if (line > 0) return { file, line };
  }
  return undefined;
}

/** The Python habit behind one name that is unknown on a line. The rest of the line may be right. */
export function habitOf(name: string, text: string): Finding | undefined {
  const use = /^\w+$/.test(name) ? new RegExp(`\\.?\\b${name}\\b(?:\\.\\w*)?\\s*\\(?`).exec(text)?.[0] : undefined;
  return firstMatch(HABITS, use ?? '');
}

/** Works out which common mistake is behind an error, from its message and from the code around it. */
export function diagnose(problem: Problem, files: Files): Problem {
  const { mistake, message, file = '', line = 0 } = problem;
  const lines = codeLines(files[file] ?? '');
  if (mistake === 'syntax') return { ...problem, ...diagnoseSyntax(problem, lines), isSyntax: true };
  // An import may take several lines.
  if (mistake === 'noSuchExport')
    return {
      ...problem,
      line: lines.findIndex((text) => text.split(/\W/).includes(problem.subject ?? '')) + 1 || line,
    };
  if (mistake !== 'other') return problem;
  const found = firstMatch(MESSAGES, message);
  const isAboutName = found?.mistake === 'unknownName' || found?.mistake === 'notAFunction';
  const habit = isAboutName ? habitOf(found.subject ?? '', lines[line - 1] ?? '') : undefined;
  const position = line === 0 && found?.subject?.startsWith('state') ? findField(found.subject, files) : undefined;
  return { ...problem, ...position, ...(habit ?? found) };
}
