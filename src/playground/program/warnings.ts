import type { AnyNode, Comment, Program } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import { isFunction, lineOf } from './add-guards.ts';
import type { MistakeKind, Problem } from './problem.ts';

const ORDER = /^[<>]=?$/;
/** A browser has `self` and `print`, so using them as in Python would do something else, and no error would say so. */
const PYTHON_GLOBALS: Readonly<Record<string, MistakeKind>> = { self: 'pythonSelf', print: 'pythonPrint' };

function problemAt(node: AnyNode, mistake: MistakeKind, subject?: string): Problem {
  return { mistake, message: '', subject, line: lineOf(node) };
}

/** The first use of `self` or `print` that the file has not declared. */
export function findPythonGlobal(tree: Program): Problem | undefined {
  const declared = new Set<string>();
  const uses: Problem[] = [];
  full(tree, (node) => {
    const params = isFunction(node) ? [...node.params, node.id] : node.type === 'VariableDeclarator' ? [node.id] : [];
    for (const param of params) if (param) full(param, (part) => part.type === 'Identifier' && declared.add(part.name));
    const mistake = node.type === 'Identifier' && Object.hasOwn(PYTHON_GLOBALS, node.name) && PYTHON_GLOBALS[node.name];
    if (mistake) uses.push(problemAt(node, mistake, node.name));
  });
  return uses.find(({ subject = '' }) => !declared.has(subject));
}

function mistakeIn(node: AnyNode): MistakeKind | undefined {
  // Sucrase's own helpers loop with `var`.
  if (node.type === 'ForInStatement')
    return 'kind' in node.left && node.left.kind === 'var' ? undefined : 'pythonForIn';
  if (node.type === 'IfStatement' && node.test.type === 'AssignmentExpression') return 'assignmentInCondition';
  if (node.type === 'BinaryExpression' && node.left.type === 'BinaryExpression')
    return ORDER.test(node.operator) && ORDER.test(node.left.operator) ? 'pythonChainedComparison' : undefined;
  if (node.type !== 'MemberExpression') return undefined;
  const { object, property } = node;
  if (property.type === 'UnaryExpression' && property.operator === '-' && property.argument.type === 'Literal')
    return 'pythonNegativeIndex';
  const isRandom = property.type === 'Identifier' && property.name === 'random';
  return isRandom && object.type === 'Identifier' && object.name === 'Math' ? 'mathRandom' : undefined;
}

function variablesOf(statements: readonly AnyNode[]): string[] {
  const declarations = statements.flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []));
  return declarations.flatMap(({ id }) => (id.type === 'Identifier' ? [id.name] : []));
}

/** Whether a function, or a block or loop inside one, has a variable of its own with this name. */
function declares(scope: AnyNode, name: string): boolean {
  if (isFunction(scope)) return scope.params.some((param) => param.type === 'Identifier' && param.name === name);
  if (scope.type === 'BlockStatement') return variablesOf(scope.body).includes(name);
  return scope.type === 'ForStatement' && variablesOf(scope.init ? [scope.init] : []).includes(name);
}

/** `a // 2;` is `a` and a comment. It shows by the semicolon that the comment has swallowed. */
function isFloorDivision({ type, value, start }: Comment, code: string): boolean {
  const before = code.slice(code.lastIndexOf('\n', start) + 1, start);
  return type === 'Line' && /[\w)\]]\s*$/.test(before) && /^\s*[\w.]+\s*;?\s*$/.test(value) && /[\d;]\s*$/.test(value);
}

/** Finds code that runs, but probably not as the learner meant. A line gets each warning once. */
export function findWarnings(code: string, tree: Program, comments: readonly Comment[]): Problem[] {
  const warnings: Problem[] = comments
    .filter((comment) => isFloorDivision(comment, code))
    .map(({ loc }) => ({ mistake: 'pythonFloorDivision', message: '', line: loc?.start.line }));
  const globals = variablesOf(tree.body);
  fullAncestor(tree, (node, _, ancestors) => {
    const mistake = mistakeIn(node);
    if (mistake) warnings.push(problemAt(node, mistake));
    const changed =
      node.type === 'AssignmentExpression' ? node.left : node.type === 'UpdateExpression' ? node.argument : undefined;
    if (changed?.type !== 'Identifier' || !globals.includes(changed.name) || !ancestors.some(isFunction)) return;
    if (!ancestors.some((scope) => declares(scope, changed.name)))
      warnings.push(problemAt(node, 'variableOutsideState', changed.name));
  });
  return [...new Map(warnings.map((warning) => [`${warning.line} ${warning.mistake}`, warning])).values()];
}
