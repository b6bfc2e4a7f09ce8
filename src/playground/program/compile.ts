import { type Comment, type Program, parse } from 'acorn';
import { simple } from 'acorn-walk';
import { transform } from 'sucrase';
import { addGuards, lineOf } from './add-guards.ts';
import { type Problem, ProgramError } from './problem.ts';
import { findPythonGlobal, findWarnings } from './warnings.ts';

export interface Import {
  readonly specifier: string;
  readonly line: number;
  /** The exports that the file reads. */
  readonly names: string[];
}

/** One file as CommonJS, with each line where it was. */
export interface Compiled {
  readonly code: string;
  readonly imports: readonly Import[];
  readonly warnings: readonly Problem[];
}

export function toCommonJs(source: string): string {
  return transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
}

/** Sucrase writes `var _name = require('name')` for an import, and `_name.rect` wherever `rect` is used. */
function importsIn(tree: Program): Import[] {
  const calls = new Map<unknown, Import>();
  const byVariable = new Map<string, Import | undefined>();
  const reads: [variable: string, name: string][] = [];
  simple(tree, {
    CallExpression(node): void {
      const [first] = node.arguments;
      if (node.callee.type === 'Identifier' && node.callee.name === 'require' && first?.type === 'Literal')
        calls.set(node, { specifier: String(first.value), line: lineOf(node), names: [] });
    },
    VariableDeclarator({ id, init }): void {
      if (id.type === 'Identifier' && calls.has(init)) byVariable.set(id.name, calls.get(init));
    },
    MemberExpression({ object, property, computed }): void {
      if (!computed && object.type === 'Identifier' && property.type === 'Identifier')
        reads.push([object.name, property.name]);
    },
  });
  for (const [variable, name] of reads) byVariable.get(variable)?.names.push(name);
  return [...calls.values()];
}

/** Compiles a learner's file, with its loops guarded. Types are dropped and not checked. It throws a `ProgramError`. */
export function compile(file: string, source: string): Compiled {
  const comments: Comment[] = [];
  let code: string;
  let tree: Program;
  try {
    code = toCommonJs(source);
    // Sucrase lets some errors through, such as a name that is declared twice. A browser would not give their line.
    tree = parse(code, {
      ecmaVersion: 'latest',
      locations: true,
      allowImportExportEverywhere: true,
      onComment: comments,
    });
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new ProgramError({ mistake: 'syntax', message: message.replace(/ \(\d+:\d+\)$/, ''), file, line: loc?.line });
  }
  const pythonGlobal = findPythonGlobal(tree);
  if (pythonGlobal) throw new ProgramError({ ...pythonGlobal, file });
  const warnings = findWarnings(code, tree, comments).map((warning) => ({ ...warning, file }));
  return { code: addGuards(code, tree), imports: importsIn(tree), warnings };
}
