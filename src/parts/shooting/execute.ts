import { GameError } from 'oraksil';
import { DEEPEST } from '../limits.ts';
import { beginChange, resolveDirection, resolveSpeed } from './changes.ts';
import * as operation from './compile.ts';
import type { Instruction } from './internal.ts';
import {
  beginScript,
  DIRECTION,
  ITERATION,
  ITERATIONS,
  LAST_DIRECTION,
  LAST_SPEED,
  MEMBER,
  NONE,
  OUTER_SCOPE,
  PARAMETERS,
  PROGRAM_COUNTER,
  QUANTITIES,
  RETURN_TO,
  SCOPE,
  SPEED,
  STACK,
  STACK_TOP,
  WAKE_TICK,
} from './scripts.ts';
import { allocateMember, updateReach } from './swarm.ts';
import { aimAtTarget, evaluate, origin, type PatternVm, toVelocity, values } from './vm.ts';

/** Runs a script's commands until it waits or ends. Its position must be in `origin`. */
export function execute(vm: PatternVm, memory: Float64Array, block: number, now: number): void {
  const { code, frame } = vm.compiled;
  let counter = (memory[block + PROGRAM_COUNTER] as number) | 0;
  let hasActed = false;
  let hasDirection = false;
  let hasSpeed = false;

  for (let isRunning = true; isRunning; ) {
    const instruction = code[counter++] as Instruction;
    const top = (memory[block + STACK_TOP] as number) | 0;
    vm.budget -= instruction.cost;
    if (instruction.constants > 0) {
      values[0] = instruction.first;
      values[1] = instruction.second;
    } else if (instruction.formulas) {
      evaluate(vm, instruction, memory, block);
    }

    switch (instruction.operation) {
      case operation.LOOP:
        memory[top + ITERATION] = (memory[top + ITERATION] as number) + 1;
        if ((memory[top + ITERATION] as number) < (memory[top + ITERATIONS] as number)) counter = jump(vm, instruction);
        else memory[block + STACK_TOP] = top - frame;
        continue;
      case operation.RETURN:
        counter = (memory[top + RETURN_TO] as number) | 0;
        memory[block + SCOPE] = memory[top + OUTER_SCOPE] as number;
        memory[block + STACK_TOP] = top - frame;
        isRunning = counter !== NONE;
        if (!isRunning) memory[block + WAKE_TICK] = Number.POSITIVE_INFINITY;
        continue;
      case operation.NEXT_ACTION:
        isRunning = !hasActed;
        continue;
      case operation.WAIT:
        memory[block + WAKE_TICK] =
          (memory[block + WAKE_TICK] as number) + Math.max(Math.trunc(values[0] as number), 0);
        isRunning = (memory[block + WAKE_TICK] as number) <= now;
        break;
      case operation.REPEAT:
        pushFrame(frame, instruction, memory, block);
        memory[top + frame + ITERATION] = 0;
        memory[top + frame + ITERATIONS] = Math.max(Math.trunc(values[0] as number), 1);
        break;
      case operation.CALL:
        pushFrame(frame, instruction, memory, block);
        memory[top + frame + RETURN_TO] = counter;
        memory[top + frame + OUTER_SCOPE] = memory[block + SCOPE] as number;
        memory[block + SCOPE] = top + frame;
        passParameters(frame, instruction, memory, top + frame);
        counter = jump(vm, instruction);
        break;
      case operation.TAIL_CALL:
        passParameters(frame, instruction, memory, top);
        counter = jump(vm, instruction);
        break;
      case operation.CHANGE:
        beginChange(vm, instruction, memory, block);
        break;
      case operation.SHOT_DIRECTION:
        resolveDirection(vm, instruction.basis, 0, memory, block);
        hasDirection = true;
        break;
      case operation.SHOT_SPEED:
        resolveSpeed(instruction.basis, 0, memory, block);
        hasSpeed = true;
        break;
      case operation.FIRE:
        if (!hasSpeed) memory[block + LAST_SPEED] = 1;
        if (!hasDirection) {
          aimAtTarget(vm.context);
          memory[block + LAST_DIRECTION] = origin[2] as number;
        }
        fire(vm, instruction, memory, block);
        hasDirection = false;
        hasSpeed = false;
        break;
      default:
        vm.vanished = true;
    }
    hasActed = true;
  }
  memory[block + PROGRAM_COUNTER] = counter;
  // Many scripts together can also use up the budget, even if none of them loops.
  if (vm.budget < 0) throw tooManyCommands(code[Math.max(counter - 1, 0)] as Instruction);
}

function tooManyCommands({ location }: Instruction): GameError {
  return new GameError(
    `${location} runs too many commands in one tick. Put a wait in any repeat or recursion there, or fire fewer bullets.`,
  );
}

/** Only a jump can make a script run long, so the error names the loop or call that jumped. */
function jump(vm: PatternVm, instruction: Instruction): number {
  if (vm.budget < 0) throw tooManyCommands(instruction);
  return instruction.target;
}

function pushFrame(frame: number, instruction: Instruction, memory: Float64Array, block: number): void {
  const top = (memory[block + STACK_TOP] as number) + frame;
  if (top >= block + STACK + DEEPEST * frame) {
    throw new GameError(
      `${instruction.location} nests calls and repeats more than ${DEEPEST} deep. ` +
        'An action may call itself without end only as its last command.',
    );
  }
  memory[block + STACK_TOP] = top;
}

/** A parameter that is not passed is 1. */
function passParameters(frame: number, call: Instruction, memory: Float64Array, scope: number): void {
  for (let index = 0; index < frame - PARAMETERS; index++) {
    memory[scope + PARAMETERS + index] = index < call.detail ? (values[index] as number) : 1;
  }
}

/** The quantities of the bullet that is being fired. It has no push. */
const launch = new Float64Array(QUANTITIES);

/** Adds a bullet with the script's last direction and speed, if there is room for it and for its own script. */
function fire(
  { swarm, context, compiled }: PatternVm,
  instruction: Instruction,
  memory: Float64Array,
  block: number,
): void {
  const { scripts } = swarm;
  const isScripted = instruction.target !== NONE;
  if (isScripted && scripts.count === scripts.blocks.length) return;
  const member = allocateMember(swarm, instruction.detail);
  if (member === NONE) return;

  const written = memory[block + LAST_DIRECTION] as number;
  const direction = written === 360 ? 0 : written;
  const speed = memory[block + LAST_SPEED] as number;
  launch[0] = direction;
  launch[1] = speed;
  toVelocity(launch, 0, swarm.vx, swarm.vy, member);
  swarm.x[member] = origin[0] as number;
  swarm.y[member] = origin[1] as number;
  updateReach(swarm, member);
  context.onFire?.((direction + 270) % 360, speed, instruction.detail);
  if (!isScripted) return;

  const child = scripts.blocks[scripts.count++] as number;
  const scope = (memory[block + SCOPE] as number) | 0;
  swarm.script[member] = child;
  beginScript(scripts.memory, child, instruction.target, scripts.now + 1);
  scripts.memory[child + MEMBER] = member;
  scripts.memory[child + DIRECTION] = direction;
  scripts.memory[child + SPEED] = speed;
  for (let cell = PARAMETERS; cell < compiled.frame; cell++) {
    scripts.memory[child + STACK + cell] = memory[scope + cell] as number;
  }
}
