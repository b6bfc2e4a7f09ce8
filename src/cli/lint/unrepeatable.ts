// Finds, in one module, what would make a replay play differently in another browser or at another time.
import type { Binding, NodePath } from '@babel/traverse';

export interface Finding {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

const ENGINES = 'differs between browsers';
const RANDOM = 'never repeats in a replay. Use tick.random(name) or seededRandom.';
const CLOCK = 'depends on the clock, which a replay cannot repeat. Count ticks, with tick.now.';
const LANGUAGE = "depends on the player's language. Use it only in the view.";
/** The language does not fix the last bits of these. */
const INEXACT = /^(?:a?(?:sin|cos|tan)h?|atan2|pow|exp|expm1|log|log2|log10|log1p|cbrt|hypot)$/;
const GLOBAL_OBJECTS = new Set(['globalThis', 'window', 'self', 'global']);
const CLOCKS = /^(?:Date|Temporal|performance|setTimeout|setInterval|requestAnimationFrame|process\.hrtime)$/;
/** What a view or a bot does never reaches a replay. */
const NOT_RULES = new Set(['defineView', 'defineBot']);

/** What is wrong with a global, or a member of one, such as "Math.sin". */
function problemOf(name: string): string | undefined {
  if (CLOCKS.test(name)) return CLOCK;
  if (name === 'Math.random' || name === 'crypto') return RANDOM;
  if (name === 'Intl') return LANGUAGE;
  if (name.startsWith('Math.') && INEXACT.test(name.slice('Math.'.length)))
    return `${ENGINES}. Import sin, cos, atan2, pow, exp or hypot from oraksil, whose angles are degrees.`;
  return undefined;
}

/** The name in `a.name`, `a['name']` or `{ name: b }`, unless it is worked out as the program runs. */
function keyOf({ node }: NodePath): string | undefined {
  if (!('computed' in node)) return undefined;
  const key = 'property' in node ? node.property : node.key;
  if (key.type === 'StringLiteral') return key.value;
  return key.type === 'Identifier' && !node.computed ? key.name : undefined;
}

const isMember = (path: NodePath): boolean => path.isMemberExpression() || path.isOptionalMemberExpression();
const isInType = (path: NodePath): boolean =>
  path.findParent((parent) => parent.isTSType() || parent.isTSInterfaceDeclaration()) !== null;

/** Whether code belongs to a view or a bot, or is declared at the top of the module and used only by those. */
function isOutsideRules(path: NodePath, asked: Set<Binding> = new Set()): boolean {
  const isInCall = path.findParent(
    ({ node }) =>
      node.type === 'CallExpression' && node.callee.type === 'Identifier' && NOT_RULES.has(node.callee.name),
  );
  if (isInCall) return true;
  const statement = path.find((parent) => parent.parentPath?.isProgram() === true);
  if (!statement?.isDeclaration() || statement.isExportDeclaration()) return false;
  const bindings = Object.keys(statement.getOuterBindingIdentifiers()).flatMap(
    (name) => statement.parentPath.scope.getBinding(name) ?? [],
  );
  const fresh = bindings.filter((binding) => !asked.has(binding));
  for (const binding of fresh) asked.add(binding);
  return (
    bindings.some(({ referenced }) => referenced) &&
    fresh.every(({ referencePaths }) => referencePaths.every((use) => isInType(use) || isOutsideRules(use, asked)))
  );
}

/** Reads a module whose types have been taken out. Gives its problems, and the modules that its rules import. */
export function readModule(program: NodePath): { findings: Finding[]; imports: string[] } {
  const findings: Finding[] = [];
  const imports: string[] = [];
  const report = (path: NodePath, message: string): void => {
    const start = path.node.loc?.start;
    if (start && !isOutsideRules(path)) findings.push({ line: start.line, column: start.column + 1, message });
  };
  const memberOf = (name: string, key: string): string => (GLOBAL_OBJECTS.has(name) ? key : `${name}.${key}`);

  /** Follows a global into the variables that it is put in, as in `const { sin } = Math`. */
  function assign(target: NodePath, name: string): void {
    if (target.isIdentifier()) {
      const uses = target.scope.getBinding(target.node.name)?.referencePaths ?? [];
      for (const use of uses) if (use.isIdentifier() && !use.isDescendant(target.parentPath)) follow(use, name);
    }
    for (const property of target.isObjectPattern() ? target.get('properties') : []) {
      const key = keyOf(property);
      if (key === undefined) continue;
      const member = memberOf(name, key);
      const problem = problemOf(member);
      if (problem) report(property, `${member} ${problem}`);
      else assign(property.get('value') as NodePath, member);
    }
  }

  function follow(path: NodePath, name: string): void {
    const problem = problemOf(name);
    const parent = path.parentPath as NodePath;
    if (problem) report(path, `${name} ${problem}`);
    else if (!GLOBAL_OBJECTS.has(name) && name !== 'Math' && name !== 'process') return;
    else if (isMember(parent) && path.key === 'object') {
      const key = keyOf(parent);
      if (key !== undefined) follow(parent, memberOf(name, key));
      else if (name === 'Math') report(parent, `Math[…] may be a function that ${ENGINES}. Write out its name.`);
    } else if (parent.isVariableDeclarator()) assign(parent.get('id'), name);
    else if (parent.isExpression() && parent.type.startsWith('TS')) follow(parent, name);
  }

  program.traverse({
    enter(path) {
      const { node } = path;
      if (path.isTSType() || path.isTSInterfaceDeclaration()) return path.skip();
      if (node.type === 'Identifier' && path.isReferenced() && !path.scope.getBinding(node.name))
        follow(path, node.name);

      if ('operator' in node && 'left' in node && node.operator.startsWith('**')) {
        const isExact = [node.left, node.right].some(({ type }) => type === 'BigIntLiteral');
        if (!isExact) report(path, `${node.operator} ${ENGINES}. Multiply, or import pow from oraksil.`);
      }
      const key = isMember(path) ? keyOf(path) : undefined;
      if (key === 'localeCompare' || key?.startsWith('toLocale')) report(path, `${key} ${LANGUAGE}`);

      const isImportCall = node.type === 'CallExpression' && node.callee.type === 'Import';
      const source = isImportCall ? node.arguments[0] : 'source' in node && node.source;
      const isTypeOnly = 'exportKind' in node && node.exportKind === 'type';
      if (source && source.type === 'StringLiteral' && !isTypeOnly && !isOutsideRules(path)) imports.push(source.value);
    },
  });
  return { findings, imports };
}
