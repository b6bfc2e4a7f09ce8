import { GameError } from 'oraksil';
import { DEEPEST } from '../limits.ts';
import { beginChange, settleDirection, settleSpeed } from './changes.ts';
import type { Instruction } from './compile.ts';
import * as operation from './compile.ts';
import { evaluate, here, type Machine, resolve, takeAim, values } from './machine.ts';
import {
  beginScript,
  CLOCK,
  COUNTER,
  DIRECTION,
  LAST_DIRECTION,
  LAST_SPEED,
  MEMBER,
  NONE,
  OUTER_SCOPE,
  PARAMETERS,
  QUANTITIES,
  RETURN_TO,
  ROUND,
  ROUNDS,
  SCOPE,
  SPEED,
  STACK,
  TOP,
} from './scripts.ts';
import { claimMember, widenReach } from './swarm.ts';

/** Runs a script's commands until it waits or ends. Its place must be in `here`. */
export function execute(machine: Machine, memory: Float64Array, block: number, now: number): void {
  const { code, frame } = machine.book;
  let counter = (memory[block + COUNTER] as number) | 0;
  let hasActed = false;
  let hasDirection = false;
  let hasSpeed = false;

  for (let isRunning = true; isRunning; ) {
    const instruction = code[counter++] as Instruction;
    const top = (memory[block + TOP] as number) | 0;
    machine.allowance -= instruction.cost;
    if (instruction.constants > 0) {
      values[0] = instruction.first;
      values[1] = instruction.second;
    } else if (instruction.formulas) {
      evaluate(machine, instruction, memory, block);
    }

    switch (instruction.operation) {
      case operation.LOOP:
        memory[top + ROUND] = (memory[top + ROUND] as number) + 1;
        if ((memory[top + ROUND] as number) < (memory[top + ROUNDS] as number)) counter = jump(machine, instruction);
        else memory[block + TOP] = top - frame;
        continue;
      case operation.RETURN:
        counter = (memory[top + RETURN_TO] as number) | 0;
        memory[block + SCOPE] = memory[top + OUTER_SCOPE] as number;
        memory[block + TOP] = top - frame;
        isRunning = counter !== NONE;
        if (!isRunning) memory[block + CLOCK] = Number.POSITIVE_INFINITY;
        continue;
      case operation.NEXT_ACTION:
        isRunning = !hasActed;
        continue;
      case operation.WAIT:
        memory[block + CLOCK] = (memory[block + CLOCK] as number) + Math.max(Math.trunc(values[0] as number), 0);
        isRunning = (memory[block + CLOCK] as number) <= now;
        break;
      case operation.REPEAT:
        pushFrame(frame, instruction, memory, block);
        memory[top + frame + ROUND] = 0;
        memory[top + frame + ROUNDS] = Math.max(Math.trunc(values[0] as number), 1);
        break;
      case operation.CALL:
        pushFrame(frame, instruction, memory, block);
        memory[top + frame + RETURN_TO] = counter;
        memory[top + frame + OUTER_SCOPE] = memory[block + SCOPE] as number;
        memory[block + SCOPE] = top + frame;
        passParameters(frame, instruction, memory, top + frame);
        counter = jump(machine, instruction);
        break;
      case operation.TAIL_CALL:
        passParameters(frame, instruction, memory, top);
        counter = jump(machine, instruction);
        break;
      case operation.CHANGE:
        beginChange(machine, instruction, memory, block);
        break;
      case operation.SHOT_DIRECTION:
        settleDirection(machine, instruction.basis, 0, memory, block);
        hasDirection = true;
        break;
      case operation.SHOT_SPEED:
        settleSpeed(instruction.basis, 0, memory, block);
        hasSpeed = true;
        break;
      case operation.FIRE:
        if (!hasSpeed) memory[block + LAST_SPEED] = 1;
        if (!hasDirection) {
          takeAim(machine.field);
          memory[block + LAST_DIRECTION] = here[2] as number;
        }
        fire(machine, instruction, memory, block);
        hasDirection = false;
        hasSpeed = false;
        break;
      default:
        machine.vanished = true;
    }
    hasActed = true;
  }
  memory[block + COUNTER] = counter;
  // Many scripts can also use the tick up between them, without one loop.
  if (machine.allowance < 0) throw overworked(code[Math.max(counter - 1, 0)] as Instruction);
}

function overworked({ place }: Instruction): GameError {
  return new GameError(
    `${place} runs too many commands in one tick. Put a wait in any repeat or recursion there, or fire fewer bullets.`,
  );
}

/** Only a jump can make a script run long, so this is where the culprit is found. */
function jump(machine: Machine, instruction: Instruction): number {
  if (machine.allowance < 0) throw overworked(instruction);
  return instruction.target;
}

function pushFrame(frame: number, instruction: Instruction, memory: Float64Array, block: number): void {
  const top = (memory[block + TOP] as number) + frame;
  if (top >= block + STACK + DEEPEST * frame) {
    throw new GameError(
      `${instruction.place} nests calls and repeats more than ${DEEPEST} deep. ` +
        'An action may call itself without end only as its last command.',
    );
  }
  memory[block + TOP] = top;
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
function fire({ swarm, field, book }: Machine, instruction: Instruction, memory: Float64Array, block: number): void {
  const { scripts } = swarm;
  const isScripted = instruction.target !== NONE;
  if (isScripted && scripts.count === scripts.blocks.length) return;
  const member = claimMember(swarm, instruction.detail);
  if (member === NONE) return;

  const written = memory[block + LAST_DIRECTION] as number;
  const direction = written === 360 ? 0 : written;
  const speed = memory[block + LAST_SPEED] as number;
  launch[0] = direction;
  launch[1] = speed;
  resolve(launch, 0, swarm.vx, swarm.vy, member);
  swarm.x[member] = here[0] as number;
  swarm.y[member] = here[1] as number;
  widenReach(swarm, member);
  field.onFire?.((direction + 270) % 360, speed, instruction.detail);
  if (!isScripted) return;

  const child = scripts.blocks[scripts.count++] as number;
  const scope = (memory[block + SCOPE] as number) | 0;
  swarm.script[member] = child;
  beginScript(scripts.memory, child, instruction.target, scripts.now + 1);
  scripts.memory[child + MEMBER] = member;
  scripts.memory[child + DIRECTION] = direction;
  scripts.memory[child + SPEED] = speed;
  for (let cell = PARAMETERS; cell < book.frame; cell++) {
    scripts.memory[child + STACK + cell] = memory[scope + cell] as number;
  }
}
