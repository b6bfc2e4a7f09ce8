import type { Formula, Operator, Variable } from './commands.ts';

// Formulas are compiled to postfix, two numbers to a step: what to do, and a constant or a parameter's index.

export const CONSTANT = 0;
export const PARAMETER = 1;
export const RANK = 2;
export const RAND = 3;
export const AIM = 4;
export const OWN_DIRECTION = 5;
const TURN_TO_AIM = 6;
export const THIS_ITERATION = 7;
export const ALL_ITERATIONS = 8;
/** This step and the later ones take two values and leave one. */
export const ADD = 9;
export const SUBTRACT = 10;
export const MULTIPLY = 11;
export const DIVIDE = 12;
export const MIN = 13;
export const MAX = 14;
const TIMES_SINE = 15;

const STEPS: Record<Variable | Operator, number> = {
  rank: RANK,
  rand: RAND,
  aim: AIM,
  direction: OWN_DIRECTION,
  turnToAim: TURN_TO_AIM,
  iteration: THIS_ITERATION,
  iterations: ALL_ITERATIONS,
  '+': ADD,
  '-': SUBTRACT,
  '*': MULTIPLY,
  '/': DIVIDE,
  min: MIN,
  max: MAX,
  timesSine: TIMES_SINE,
};

function stepsOf(formula: Formula, steps: number[]): void {
  if (typeof formula === 'number') steps.push(CONSTANT, formula);
  else if (typeof formula === 'string') steps.push(STEPS[formula], 0);
  else if ('parameter' in formula) steps.push(PARAMETER, formula.parameter - 1);
  else {
    stepsOf(formula.left, steps);
    stepsOf(formula.right, steps);
    steps.push(STEPS[formula.operator], 0);
  }
}

/** Larger values are clamped to this, which keeps every sum of them finite. */
export const LARGEST = 1e12;

/** The steps that leave each formula's value on the stack, in order. */
export function encodeFormulas(formulas: readonly Formula[]): Float64Array {
  const steps: number[] = [];
  for (const formula of formulas) stepsOf(formula, steps);
  return Float64Array.from(steps);
}
