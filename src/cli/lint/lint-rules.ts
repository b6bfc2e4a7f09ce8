import { readFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { NodePath } from '@babel/traverse';
import type { Jiti } from 'jiti';
import { GameError } from 'oraksil';
import { type Finding, readModule } from './unrepeatable.ts';

export interface Problem extends Finding {
  /** From the current folder. */
  readonly file: string;
}

export interface LintResult {
  readonly problems: Problem[];
  /** The same in installed packages, where the rules may never reach that line and the maker cannot change it. */
  readonly warnings: Problem[];
}

const SCRIPT = /\.[cm]?[jt]sx?$/;
/** The library's own rules code is checked where it is written. */
const LIBRARY = /^oraksil(?:\/|$)/;

/** jiti, which loads a maker's rules, holds Babel. So this needs no parser of its own. */
function readFile(jiti: Jiti, path: string): ReturnType<typeof readModule> {
  let result: ReturnType<typeof readModule> | undefined;
  const visitor = {
    Program(program: NodePath): void {
      result = readModule(program);
    },
  };
  jiti.transform({
    source: readFileSync(path, 'utf8'),
    ts: /\.[cm]?tsx?$/.test(path),
    jsx: path.endsWith('x'),
    babel: { plugins: [{ visitor }] },
  });
  if (!result)
    throw new GameError(`Cannot read ${path}: it is not valid TypeScript. Run npx --no-install tsc to see where.`);
  return result;
}

/** Reads a rules module and all that it imports, without running any of it. */
export async function lintRules(entry: string): Promise<LintResult> {
  const { createJiti } = await import('jiti');
  const jiti = createJiti(import.meta.url, { fsCache: false });
  const result: LintResult = { problems: [], warnings: [] };
  const paths = new Set([resolve(entry)]);
  for (const path of paths) {
    const { findings, imports } = readFile(jiti, path);
    const file = relative('.', path).replaceAll(sep, '/');
    const list = file.includes('node_modules/') ? result.warnings : result.problems;
    list.push(...findings.sort((a, b) => a.line - b.line || a.column - b.column).map((found) => ({ file, ...found })));
    for (const name of imports.filter((name) => !LIBRARY.test(name))) {
      const url = jiti.esmResolve(name, { parentURL: pathToFileURL(path), try: true });
      if (url?.startsWith('file:') && SCRIPT.test(url)) paths.add(fileURLToPath(url));
    }
  }
  return result;
}

/** The lines of a report. Editors and terminals open a location that is written like this. */
export function describeLint(result: LintResult): Record<string, string[]> {
  const lists: [string, Problem[]][] = Object.entries(result);
  return Object.fromEntries(
    lists
      .filter(([, list]) => list.length > 0)
      .map(([name, list]) => [
        name,
        list.map(({ file, line, column, message }) => `${file}:${line}:${column} ${message}`),
      ]),
  );
}
