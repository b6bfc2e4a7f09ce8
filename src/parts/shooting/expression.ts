import { GameError } from 'oraksil';
import { quote } from '../../core/errors.ts';
import { DEEPEST } from '../limits.ts';
import { combine, type Formula } from './commands.ts';

const LONGEST = 1000;
const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?|\$?[\w.]+|\S/gu;
const NUMBER = /^(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?$/;
const ADVICE = 'Use numbers, $rank, $rand, $1 to $9, + - * / and brackets.';

/** Reads BulletML arithmetic. `location` begins any message. */
export function parseExpression(written: string, location: string): Formula {
  const text = written.trim();
  if (text === '') throw new GameError(`${location} is empty. Write a number in it.`);
  if (text.length > LONGEST) throw new GameError(`${location} holds more than ${LONGEST} characters. Shorten it.`);
  const tokens = text.match(TOKEN) ?? [];
  let next = 0;

  function refuse(problem: string): never {
    throw new GameError(`${location} has the expression ${quote(text)}, which ${problem}`);
  }

  function refuseToken(token: string | undefined): never {
    refuse(`${token === undefined ? 'ends too soon' : `has an unexpected ${quote(token)}`}. ${ADVICE}`);
  }

  function operand(depth: number): Formula {
    if (depth > DEEPEST) refuse(`nests more than ${DEEPEST} deep. Take out some brackets or signs.`);
    const token = tokens[next++];
    if (token === undefined) refuseToken(token);
    if (token === '-') return combine(0, '-', operand(depth + 1));
    if (token === '+') return operand(depth + 1);
    if (token === '$rank') return 'rank';
    if (token === '$rand') return 'rand';
    if (/^\$[1-9]$/.test(token)) return { parameter: Number(token.slice(1)) };
    if (NUMBER.test(token)) return finite(Number(token));
    if (token !== '(') refuseToken(token);
    const inner = sum(depth + 1);
    if (tokens[next++] !== ')') refuseToken(tokens[next - 1]);
    return inner;
  }

  function finite(formula: Formula): Formula {
    if (typeof formula === 'number' && !Number.isFinite(formula)) refuse('divides by zero or is too large. Change it.');
    return formula;
  }

  function chain(operators: readonly ('+' | '-' | '*' | '/')[], part: () => Formula): Formula {
    let formula = part();
    for (;;) {
      const operator = operators.find((candidate) => candidate === tokens[next]);
      if (!operator) return formula;
      next++;
      formula = finite(combine(formula, operator, part()));
    }
  }

  function sum(depth: number): Formula {
    return chain(['+', '-'], () => chain(['*', '/'], () => operand(depth)));
  }

  const formula = sum(0);
  if (next < tokens.length) refuseToken(tokens[next]);
  return formula;
}
