import { DEEPEST } from '../limits.ts';
import type { Basis, Command, Formula, Pattern, Quantity } from './commands.ts';
import { encodeFormulas, LARGEST } from './formula.ts';
import { DIRECTION, NONE, PARAMETERS, PUSH_X, PUSH_Y, SPEED, STACK } from './scripts.ts';

export const WAIT = 0;
export const REPEAT = 1;
export const LOOP = 2;
export const CALL = 3;
/** A call with nothing after it takes over its caller's frame, so an action can call itself for ever. */
export const TAIL_CALL = 4;
export const RETURN = 5;
export const CHANGE = 6;
export const SHOT_DIRECTION = 7;
export const SHOT_SPEED = 8;
export const FIRE = 9;
const VANISH = 10;
export const NEXT_ACTION = 11;

export interface Instruction {
  readonly operation: number;
  /** What it evaluates first. See `formula.ts`. */
  readonly formulas: Float64Array | undefined;
  /** If they are one or two plain numbers, how many, and what. Otherwise 0. */
  readonly constants: number;
  readonly first: number;
  readonly second: number;
  /** How much it takes from a tick's budget. */
  readonly cost: number;
  readonly basis: Basis;
  /** The cell that a change drives, the look that is fired, or how many parameters a call passes. */
  readonly detail: number;
  /** The instruction that a loop or a call goes to, or that a fired bullet starts at. */
  target: number;
  readonly place: string;
}

/** Patterns, compiled. It is not state: make it once, beside the rules, and keep emitters and swarms in the state. */
export interface PatternBook<Name extends string = string> {
  /** @internal */
  readonly code: readonly Instruction[];
  /** @internal For each name, where its parallel scripts start, and the cells that each needs. */
  readonly entries: Readonly<Record<Name, { readonly starts: readonly number[]; readonly stride: number }>>;
  /** @internal The cells in one frame of a stack. */
  readonly frame: number;
  /** @internal The cells that a bullet's script needs. */
  readonly bulletStride: number;
}

/** A compiled pattern. */
interface Routine {
  start: number;
  /** The most frames that it holds at once, its own included. */
  frames: number;
  /** Who calls it, and how many frames they hold as they do. */
  readonly callers: { readonly routine: Routine; readonly held: number }[];
}

const CELLS: Record<Quantity, number> = { direction: DIRECTION, speed: SPEED, pushX: PUSH_X, pushY: PUSH_Y };
const PLAIN = { vanish: VANISH, nextAction: NEXT_ACTION };
/** Typed patterns pass a heading and a speed scale. */
const FEWEST_PARAMETERS = 2;

class Compiler {
  readonly code: Instruction[] = [];
  readonly routines = new Map<Pattern, Routine>();
  readonly bullets = new Set<Routine>();
  parameters = FEWEST_PARAMETERS;
  private readonly links: [Instruction, Routine][] = [];

  routineOf(pattern: Pattern): Routine {
    const routine = this.routines.get(pattern) ?? { start: NONE, frames: 1, callers: [] };
    this.routines.set(pattern, routine);
    return routine;
  }

  /** A map's iterator also visits what is added on the way, so this reaches every pattern that is called. */
  compileAll(): void {
    for (const [pattern, routine] of this.routines) {
      routine.start = this.code.length;
      this.compileBody(pattern.commands, routine, 1);
      this.add(RETURN, pattern.commands.at(-1)?.place ?? 'An empty pattern');
    }
    for (const [instruction, routine] of this.links) instruction.target = routine.start;
    this.measureStacks();
  }

  private add(
    operation: number,
    place: string,
    formulas: readonly Formula[] = [],
    detail = 0,
    basis: Basis = 'absolute',
  ): Instruction {
    const steps = formulas.length > 0 ? encodeFormulas(formulas) : undefined;
    const numbers = formulas.filter(
      (formula): formula is number => typeof formula === 'number' && Math.abs(formula) <= LARGEST,
    );
    const constants = numbers.length === formulas.length && numbers.length <= 2 ? numbers.length : 0;
    const [first = 0, second = 0] = numbers;
    const cost = 1 + ((steps?.length ?? 0) >> 3);
    const instruction = {
      operation,
      formulas: steps,
      constants,
      first,
      second,
      cost,
      basis,
      detail,
      target: NONE,
      place,
    };
    this.code.push(instruction);
    return instruction;
  }

  private compileBody(commands: readonly Command[], routine: Routine, held: number): void {
    routine.frames = Math.max(routine.frames, held);
    for (const [index, command] of commands.entries()) {
      this.compileCommand(command, routine, held, held === 1 && index === commands.length - 1);
    }
  }

  private compileCommand(command: Command, routine: Routine, held: number, isLast: boolean): void {
    const { place } = command;
    switch (command.kind) {
      case 'wait':
        this.add(WAIT, place, [command.ticks]);
        break;
      case 'repeat': {
        this.add(REPEAT, place, [command.times]);
        const body = this.code.length;
        this.compileBody(command.body, routine, held + 1);
        this.add(LOOP, place).target = body;
        break;
      }
      case 'call': {
        const { parameters } = command;
        const called = this.routineOf(command.pattern);
        called.callers.push({ routine, held: isLast ? 0 : held });
        this.parameters = Math.max(this.parameters, parameters.length);
        this.links.push([this.add(isLast ? TAIL_CALL : CALL, place, parameters, parameters.length), called]);
        break;
      }
      case 'change':
        this.add(CHANGE, place, [command.term, command.to.amount], CELLS[command.quantity], command.to.basis);
        break;
      case 'shotDirection':
      case 'shotSpeed':
        this.add(
          command.kind === 'shotSpeed' ? SHOT_SPEED : SHOT_DIRECTION,
          place,
          [command.to.amount],
          0,
          command.to.basis,
        );
        break;
      case 'fire': {
        const instruction = this.add(FIRE, place, [], command.look);
        if (!command.script) break;
        this.bullets.add(this.routineOf(command.script));
        this.links.push([instruction, this.routineOf(command.script)]);
        break;
      }
      default:
        this.add(PLAIN[command.kind], place);
    }
  }

  /** Passes each routine's stack size up to its callers. With recursion it grows until it meets the limit. */
  private measureStacks(): void {
    const pending = [...this.routines.values()];
    for (let called = pending.pop(); called; called = pending.pop()) {
      for (const { routine, held } of called.callers) {
        const frames = Math.min(held + called.frames, DEEPEST);
        if (frames <= routine.frames) continue;
        routine.frames = frames;
        pending.push(routine);
      }
    }
  }
}

/** Compiles named patterns, once. The patterns of a list run at the same time on one emitter. */
export function compilePatterns<Name extends string>(
  patterns: Readonly<Record<Name, Pattern | readonly Pattern[]>>,
): PatternBook<Name> {
  const compiler = new Compiler();
  const named = Object.entries<Pattern | readonly Pattern[]>(patterns).map(
    ([name, parts]) => [name, [parts].flat().map((part) => compiler.routineOf(part))] as const,
  );
  compiler.compileAll();

  const frame = PARAMETERS + compiler.parameters;
  const strideOf = (routines: readonly Routine[]): number =>
    STACK + frame * routines.reduce((most, { frames }) => Math.max(most, frames), 1);
  const entries = Object.fromEntries(
    named.map(([name, routines]) => [name, { starts: routines.map(({ start }) => start), stride: strideOf(routines) }]),
  ) as unknown as PatternBook<Name>['entries'];
  return { code: compiler.code, entries, frame, bulletStride: strideOf([...compiler.bullets]) };
}
