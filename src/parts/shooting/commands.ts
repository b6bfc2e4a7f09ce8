// The one language that typed patterns and BulletML are both turned into. It is BulletML's, with a few more operands.

export type Operator = '+' | '-' | '*' | '/' | 'min' | 'max' | 'timesSine';

/** `iteration` and `iterations` are the index and the count of the repeat that the command is directly inside. */
export type Variable = 'rank' | 'rand' | 'aim' | 'direction' | 'turnToAim' | 'iteration' | 'iterations';

export type Formula =
  | number
  | Variable
  | { readonly parameter: number }
  | { readonly operator: Operator; readonly left: Formula; readonly right: Formula };

export type Basis = 'absolute' | 'relative' | 'sequence' | 'aim';

/** A formula, and what it is measured from. */
export interface Measure {
  readonly basis: Basis;
  readonly amount: Formula;
}

export type Quantity = 'direction' | 'speed' | 'pushX' | 'pushY';

export type Command = { readonly location: string } & (
  | { readonly kind: 'wait'; readonly ticks: Formula }
  | { readonly kind: 'repeat'; readonly times: Formula; readonly body: readonly Command[] }
  | { readonly kind: 'call'; readonly pattern: Pattern; readonly parameters: readonly Formula[] }
  | { readonly kind: 'change'; readonly quantity: Quantity; readonly to: Measure; readonly term: Formula }
  /** These two set up the next `fire`. */
  | { readonly kind: 'shotDirection' | 'shotSpeed'; readonly to: Measure }
  | { readonly kind: 'fire'; readonly look: number; readonly script: Pattern | undefined }
  /** `nextAction` separates two actions of one bullet. */
  | { readonly kind: 'vanish' | 'nextAction' }
);

/** What a gun or a bullet does. Build one from `shot`, `ring` and the rest, or with `readBulletML`. */
export interface Pattern {
  /** @internal */
  readonly commands: readonly Command[];
}

const ARITHMETIC: Partial<Record<Operator, (left: number, right: number) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
};

/** Joins two formulas, and works the result out at once if both are numbers. */
export function combine(left: Formula, operator: Operator, right: Formula): Formula {
  const known = typeof left === 'number' && typeof right === 'number' ? ARITHMETIC[operator]?.(left, right) : undefined;
  return known ?? { operator, left, right };
}
