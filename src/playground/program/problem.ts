/** The kinds of mistake that the playground explains. `other` shows the message as it is. */
export const MISTAKES = [
  'other',
  'syntax',
  // Python habits
  'pythonAndOrNot',
  'pythonTrue',
  'pythonNone',
  'pythonElif',
  'pythonLen',
  'pythonSelf',
  'pythonDef',
  'pythonPrint',
  'pythonRange',
  'pythonForIn',
  'pythonComment',
  'pythonBlock',
  'pythonAppend',
  'pythonMath',
  'pythonConvert',
  'pythonRandom',
  'pythonImport',
  'pythonLambda',
  'pythonFormat',
  'pythonFloorDivision',
  'pythonChainedComparison',
  'pythonNegativeIndex',
  // Typing
  'unclosedBracket',
  'extraBracket',
  'unclosedString',
  'missingComma',
  'equalsInObject',
  'strangeCharacter',
  'assignmentInCondition',
  // Names and values
  'unknownName',
  'declaredTwice',
  'usedTooEarly',
  'changedConstant',
  'undefinedValue',
  'notAFunction',
  'notANumber',
  'notPlainData',
  'unknownSprite',
  'raggedSprite',
  // Files
  'noSuchFile',
  'noSuchExport',
  'noView',
  // What breaks rewinding
  'mathRandom',
  'variableOutsideState',
  // What never ends
  'endlessLoop',
  'endlessRecursion',
] as const;

export type MistakeKind = (typeof MISTAKES)[number];

/** Something wrong with a learner's program, and where it is. */
export interface Problem {
  readonly mistake: MistakeKind;
  /** The compiler's or the browser's own words. */
  readonly message: string;
  /** The name, character or file that the explanation is about. */
  readonly subject?: string | undefined;
  readonly file?: string | undefined;
  /** The first line is 1. */
  readonly line?: number | undefined;
  /** Set when the file could not even be read. */
  readonly isSyntax?: boolean;
}

export class ProgramError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** Stack traces name a learner's file by this address, which no server has. */
export const PROJECT_ADDRESS = 'https://project.invalid/';

type Position = Required<Pick<Problem, 'file' | 'line'>>;

function positionsIn(stack: string): Position[] {
  const frames = [...stack.matchAll(/https:\/\/project\.invalid\/([^\s:]+):(\d+)/g)];
  return frames.map(([, file = '', line]) => ({ file: decodeURI(file), line: Number(line) }));
}

function commonest(positions: readonly Position[]): Position | undefined {
  const count = (one: Position): number =>
    positions.filter(({ file, line }) => file === one.file && line === one.line).length;
  return positions.toSorted((a, b) => count(b) - count(a))[0];
}

/** Finds the learner's own line in what was thrown: the innermost, or for a stack overflow the one that repeats. */
export function problemOf(error: unknown): Problem {
  if (error instanceof ProgramError) return error.problem;
  if (!(error instanceof Error)) return { mistake: 'other', message: String(error) };
  const { message, stack = '' } = error;
  const positions = positionsIn(stack);
  if (/call stack size|too much recursion/i.test(message))
    return { mistake: 'endlessRecursion', message, ...commonest(positions) };
  return { mistake: 'other', message, ...positions[0] };
}
