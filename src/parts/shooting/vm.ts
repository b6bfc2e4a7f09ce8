import { atan2, cos, GameError, type Random, type Rect, sin, type Vector } from 'oraksil';
import type { CompiledPatterns } from './compile.ts';
import * as step from './formula.ts';
import type { Instruction } from './internal.ts';
import { DIRECTION, ITERATION, ITERATIONS, PARAMETERS, SCOPE, STACK_TOP } from './scripts.ts';
import type { Swarm } from './swarm.ts';
import type { Circle } from './watch.ts';

// V8 allocates when a float is passed to a function that it has not inlined. So the functions that run for each bullet
// take only objects and integers, and floats are kept in typed arrays.

/** What patterns can see. */
export interface PatternContext {
  /** What is aimed at. */
  readonly target: Vector;
  /** The difficulty, from 0 to 1: BulletML's `$rank`. */
  readonly rank: number;
  /** The source of `$rand`, such as `tick.random('bullets')`. */
  readonly random: Random;
  /** Bullets whose centres leave this are removed. Default: none are. */
  readonly bounds?: Rect;
  /** Where `findHit` is about to look. See `moveSwarm`. */
  readonly watch?: Circle;
  /** Called for each bullet that a pattern adds. The angle is in degrees; 0 is right and 90 is down. */
  onFire?(angle: number, speed: number, look: number): void;
}

/** The virtual machine that runs patterns: all that scripts need during one step of a swarm. */
export interface PatternVm {
  readonly compiled: CompiledPatterns;
  readonly swarm: Swarm;
  readonly context: PatternContext;
  /** How much more work this tick may do. */
  budget: number;
  /** Whether the script that ran last has vanished. */
  vanished: boolean;
}

/** The results of the last formulas. */
export const values: Float64Array = new Float64Array(512);
/** The x and y of whatever is running, and then the direction in which it last found the target. */
export const origin: Float64Array = new Float64Array(3);

const SLOPES = 64;
const ARCTANGENTS = Float64Array.from({ length: SLOPES + 1 }, (_, rise) => atan2(rise, SLOPES));

/** Leaves the direction of the target in `origin[2]`. Like `toVelocity`, it is a table and a short series. */
export function aimAtTarget({ target }: PatternContext): void {
  const right = target.x - (origin[0] as number);
  const up = (origin[1] as number) - target.y;
  const across = Math.abs(right);
  const along = Math.abs(up);
  const slope = Math.min(across, along) / (Math.max(across, along) || 1);
  const nearest = (slope * SLOPES + 0.5) | 0;
  const rest = (slope - nearest / SLOPES) / (1 + (slope * nearest) / SLOPES);
  const square = rest * rest;
  const restAngle = rest * (1 - square * (1 / 3 - square * (1 / 5 - square * (1 / 7))));
  let aim = (ARCTANGENTS[nearest] as number) + restAngle * (180 / Math.PI);
  if (across > along) aim = 90 - aim;
  if (up < 0) aim = 180 - aim;
  origin[2] = right < 0 ? 360 - aim : aim;
}

/** Evaluates an instruction's formulas into `values`. */
export function evaluate(vm: PatternVm, instruction: Instruction, memory: Float64Array, block: number): void {
  const { formulas } = instruction;
  if (!formulas) return;
  let size = 0;
  for (let at = 0; at < formulas.length; at += 2) {
    const kind = (formulas[at] as number) | 0;
    if (kind === step.CONSTANT) values[size++] = formulas[at + 1] as number;
    else if (kind >= step.ADD) operate(kind, --size);
    else load(vm, kind, (formulas[at + 1] as number) | 0, memory, block, size++);
  }
  for (let index = 0; index < size; index++) {
    const value = values[index] as number;
    if (Math.abs(value) <= step.LARGEST) continue;
    if (!Number.isFinite(value)) {
      throw new GameError(
        `${instruction.location} comes to ${value}, which is not a finite number. Look for a division by zero.`,
      );
    }
    values[index] = Math.sign(value) * step.LARGEST;
  }
}

function load(vm: PatternVm, kind: number, parameter: number, memory: Float64Array, block: number, to: number): void {
  if (kind === step.PARAMETER) {
    const cell = PARAMETERS + parameter;
    values[to] = cell < vm.compiled.frame ? (memory[((memory[block + SCOPE] as number) | 0) + cell] as number) : 1;
  } else if (kind === step.RANK) values[to] = vm.context.rank;
  else if (kind === step.RAND) vm.context.random.drawInto(values, to);
  else if (kind === step.OWN_DIRECTION) values[to] = memory[block + DIRECTION] as number;
  else if (kind === step.THIS_ITERATION || kind === step.ALL_ITERATIONS) {
    values[to] = memory[
      ((memory[block + STACK_TOP] as number) | 0) + (kind === step.THIS_ITERATION ? ITERATION : ITERATIONS)
    ] as number;
  } else {
    aimAtTarget(vm.context);
    const aim = origin[2] as number;
    const turn = aim - (memory[block + DIRECTION] as number);
    values[to] = kind === step.AIM ? aim : turn - 360 * Math.round(turn / 360);
  }
}

function operate(kind: number, top: number): void {
  const left = values[top - 1] as number;
  const right = values[top] as number;
  if (kind === step.ADD) values[top - 1] = left + right;
  else if (kind === step.SUBTRACT) values[top - 1] = left - right;
  else if (kind === step.MULTIPLY) values[top - 1] = left * right;
  else if (kind === step.DIVIDE) values[top - 1] = left / right;
  else if (kind === step.MIN) values[top - 1] = Math.min(left, right);
  else if (kind === step.MAX) values[top - 1] = Math.max(left, right);
  else values[top - 1] = left * sin(right);
}

/** The sine and then the cosine of each whole degree. */
const CIRCLE = Float64Array.from({ length: 2 * 361 }, (_, cell) => (cell % 2 === 0 ? sin : cos)(cell >> 1));

/**
 * Turns the four quantities that start at `cells[first]` into a velocity, and puts it in `vx[index]` and `vy[index]`.
 * The direction runs from 0 to 360. A table gives the whole degrees and a short series the rest, which is good to 1e-15,
 * quicker than `sin` and `cos`, and the same in every JavaScript engine.
 */
export function toVelocity(
  cells: Float64Array,
  first: number,
  vx: Float64Array,
  vy: Float64Array,
  index: number,
): void {
  const direction = cells[first] as number;
  const speed = cells[first + 1] as number;
  const pushX = cells[first + 2] as number;
  const pushY = cells[first + 3] as number;
  const whole = (direction + 0.5) | 0;
  const rest = (direction - whole) * (Math.PI / 180);
  const square = rest * rest;
  const restSine = rest * (1 - square * (1 / 6 - square * (1 / 120)));
  const restCosine = 1 - square * (1 / 2 - square * (1 / 24));
  const sine = CIRCLE[2 * whole] ?? 0;
  const cosine = CIRCLE[2 * whole + 1] ?? 1;
  vx[index] = (sine * restCosine + cosine * restSine) * speed + pushX;
  vy[index] = (sine * restSine - cosine * restCosine) * speed + pushY;
}
