import { DEEPEST } from '../limits.ts';
import type { Basis, Command, Formula, Pattern, Quantity } from './commands.ts';
import { encodeFormulas, LARGEST } from './formula.ts';
import type { CompiledPatternsInternals, Instruction } from './internal.ts';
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

/** Patterns, compiled. It is not state: make it once, beside the rules, and keep emitters and swarms in the state. */
export interface CompiledPatterns<Name extends string = string> extends CompiledPatternsInternals<Name> {}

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
      this.add(RETURN, pattern.commands.at(-1)?.location ?? 'An empty pattern');
    }
    for (const [instruction, routine] of this.links) instruction.target = routine.start;
    this.measureStacks();
  }

  private add(
    operation: number,
    location: string,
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
      location,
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
    const { location } = command;
    switch (command.kind) {
      case 'wait':
        this.add(WAIT, location, [command.ticks]);
        break;
      case 'repeat': {
        this.add(REPEAT, location, [command.times]);
        const body = this.code.length;
        this.compileBody(command.body, routine, held + 1);
        this.add(LOOP, location).target = body;
        break;
      }
      case 'call': {
        const { parameters } = command;
        const called = this.routineOf(command.pattern);
        called.callers.push({ routine, held: isLast ? 0 : held });
        this.parameters = Math.max(this.parameters, parameters.length);
        this.links.push([this.add(isLast ? TAIL_CALL : CALL, location, parameters, parameters.length), called]);
        break;
      }
      case 'change':
        this.add(CHANGE, location, [command.term, command.to.amount], CELLS[command.quantity], command.to.basis);
        break;
      case 'shotDirection':
      case 'shotSpeed':
        this.add(
          command.kind === 'shotSpeed' ? SHOT_SPEED : SHOT_DIRECTION,
          location,
          [command.to.amount],
          0,
          command.to.basis,
        );
        break;
      case 'fire': {
        const instruction = this.add(FIRE, location, [], command.look);
        if (!command.script) break;
        this.bullets.add(this.routineOf(command.script));
        this.links.push([instruction, this.routineOf(command.script)]);
        break;
      }
      default:
        this.add(PLAIN[command.kind], location);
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
): CompiledPatterns<Name> {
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
  ) as unknown as CompiledPatterns<Name>['entries'];
  return { code: compiler.code, entries, frame, bulletStride: strideOf([...compiler.bullets]) };
}
