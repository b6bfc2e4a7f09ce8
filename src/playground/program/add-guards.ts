import type { AnyNode, Node, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';

export function lineOf(node: Node): number {
  return node.loc?.start.line ?? 1;
}

function isLoop(
  node: AnyNode,
): node is Extract<AnyNode, { type: `${'For' | 'ForIn' | 'ForOf' | 'While' | 'DoWhile'}Statement` }> {
  return /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
}

export function isFunction(node: AnyNode): node is Extract<AnyNode, { params: unknown }> {
  return 'params' in node;
}

/**
 * Makes every loop and function call `$guard`, a `FileGuard`, and turns `import.meta` into `$meta`. No line moves, so
 * a stack trace still names the learner's own lines.
 */
export function addGuards(code: string, tree: Program): string {
  const openings = new Map<number, string>();
  const closings = new Map<number, string>();
  // Inner nodes are visited first, so each new pair goes outside those that are there already.
  const surround = ({ start, end }: Pick<Node, 'start' | 'end'>, opening: string, closing: string): void => {
    openings.set(start, opening + (openings.get(start) ?? ''));
    closings.set(end, (closings.get(end) ?? '') + closing);
  };
  fullAncestor(tree, (node, _, ancestors) => {
    const line = lineOf(node);
    if (isLoop(node)) {
      surround(node.body, `{$guard.turn(${line});`, '}');
      // A label must stay on its loop, or `continue label` would be a syntax error.
      const outside = ancestors.findLastIndex((other) => other !== node && other.type !== 'LabeledStatement');
      surround(ancestors[outside + 1] ?? node, `{$guard.enter(${line});`, '}');
    } else if (isFunction(node)) {
      const { body } = node;
      if (body.type !== 'BlockStatement') surround(body, `($guard.call(${line}),`, ')');
      else surround({ start: body.start + 1, end: body.end }, `$guard.call(${line});`, '');
    } else if (node.type === 'MetaProperty' && node.meta.name === 'import') surround(node, '$meta/*', '*/');
  });
  const cuts = [...new Set([0, ...openings.keys(), ...closings.keys()])].sort((a, b) => a - b);
  return cuts
    .map((at, index) => (closings.get(at) ?? '') + (openings.get(at) ?? '') + code.slice(at, cuts[index + 1]))
    .join('');
}
