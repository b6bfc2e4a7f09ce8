import type { Basis } from './commands.ts';
import type { Instruction } from './internal.ts';
import {
  CHANGE_CELLS,
  CHANGES,
  CHANGING,
  DIRECTION,
  LAST_DIRECTION,
  LAST_SPEED,
  SPEED,
  UNSET,
  WAKE_TICK,
} from './scripts.ts';
import { aimAtTarget, origin, type PatternVm, values } from './vm.ts';

const GOAL = 0;
const RATE = 1;
const END_TICK = 2;

/** Turns `values[index]` into a direction from 0 to 360, and keeps it as the base of the next `sequence`. */
export function resolveDirection(
  vm: PatternVm,
  basis: Basis,
  index: number,
  memory: Float64Array,
  block: number,
): void {
  const last = memory[block + LAST_DIRECTION] as number;
  let direction = values[index] as number;
  if (basis === 'relative') direction += memory[block + DIRECTION] as number;
  else if (basis === 'sequence' && last !== UNSET) direction += last;
  else if (basis !== 'absolute') {
    aimAtTarget(vm.context);
    direction = (basis === 'aim' ? direction : 0) + (origin[2] as number);
  }
  // 360 stays 360, which decides the direction of an exact half turn.
  if (direction > 360) direction -= 360 * (Math.ceil(direction / 360) - 1);
  else if (direction < 0) direction -= 360 * Math.floor(direction / 360);
  memory[block + LAST_DIRECTION] = direction;
}

/** Turns `values[index]` into a speed, and keeps it as the base of the next `sequence`. */
export function resolveSpeed(basis: Basis, index: number, memory: Float64Array, block: number): void {
  const last = memory[block + LAST_SPEED] as number;
  let speed = values[index] as number;
  if (basis === 'relative') speed += memory[block + SPEED] as number;
  else if (basis === 'sequence') speed = last === UNSET ? 1 : speed + last;
  memory[block + LAST_SPEED] = speed;
}

/** Starts a change whose term and amount are in `values`. It replaces any other change of that quantity. */
export function beginChange(vm: PatternVm, instruction: Instruction, memory: Float64Array, block: number): void {
  const { basis, detail: cell } = instruction;
  const term = Math.trunc(values[0] as number);
  const amount = values[1] as number;
  const from = memory[block + cell] as number;
  let goal = basis === 'relative' ? from + amount : amount;
  if (basis === 'sequence') {
    goal = from + amount * term;
  } else if (cell === SPEED) {
    resolveSpeed(basis, 1, memory, block);
  } else if (cell === DIRECTION) {
    resolveDirection(vm, basis, 1, memory, block);
    const oneWay = (memory[block + LAST_DIRECTION] as number) - from;
    const otherWay = oneWay > 0 ? oneWay - 360 : oneWay + 360;
    goal = from + (Math.abs(oneWay) < Math.abs(otherWay) ? oneWay : otherWay);
  }
  const quantity = cell - DIRECTION;
  const change = block + CHANGES + quantity * CHANGE_CELLS;
  memory[change + GOAL] = goal;
  memory[change + RATE] = term > 0 ? (goal - from) / term : 0;
  memory[change + END_TICK] = (memory[block + WAKE_TICK] as number) + term;
  memory[block + CHANGING] = (memory[block + CHANGING] as number) | (1 << quantity);
}

/** Moves every changing quantity to its value for this tick. */
export function applyChanges(memory: Float64Array, block: number, now: number): void {
  let changing = (memory[block + CHANGING] as number) | 0;
  for (let quantity = 0; changing >> quantity !== 0; quantity++) {
    if ((changing & (1 << quantity)) === 0) continue;
    const change = block + CHANGES + quantity * CHANGE_CELLS;
    const ticksLeft = (memory[change + END_TICK] as number) - now;
    let value = memory[change + GOAL] as number;
    if (ticksLeft > 0) value -= (memory[change + RATE] as number) * ticksLeft;
    else changing &= ~(1 << quantity);
    if (quantity === 0 && (value < 0 || value >= 360)) value -= 360 * Math.floor(value / 360);
    memory[block + DIRECTION + quantity] = value;
  }
  memory[block + CHANGING] = changing;
}
