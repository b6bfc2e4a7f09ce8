// A running script is a block of numbers: the cells named here, and then a stack of equal frames.
// Directions in a block are BulletML's: 0 is up, and they grow clockwise.

export const NONE = -1;
/** Stands for a value that has not been set. State may not hold NaN. */
export const UNSET: number = Number.NEGATIVE_INFINITY;

/** The index in the swarm of the bullet that it steers, or `NONE` once that is gone. */
export const MEMBER = 0;
/** The tick on which the script runs again. `Infinity` once its commands have ended. */
export const WAKE_TICK = 1;
/** A bit for each quantity that is changing. */
export const CHANGING = 2;
/** The four quantities that a change can drive. The push is a velocity added to that of direction and speed. */
export const DIRECTION = 3;
export const SPEED = 4;
export const PUSH_X = 5;
export const PUSH_Y = 6;
export const QUANTITIES = 4;
/** The next instruction. */
export const PROGRAM_COUNTER = 7;
/** Where the newest frame starts, and where the frame that holds the parameters does. */
export const STACK_TOP = 8;
export const SCOPE = 9;
export const LAST_DIRECTION = 10;
export const LAST_SPEED = 11;
/** For each quantity: the goal, the amount a tick, and the tick on which it ends. */
export const CHANGES = 12;
export const CHANGE_CELLS = 3;
export const STACK: number = CHANGES + QUANTITIES * CHANGE_CELLS;

/** A call's frame: where to go back to, the caller's scope, and then the parameters. */
export const RETURN_TO = 0;
export const OUTER_SCOPE = 1;
export const PARAMETERS = 2;
/** A repeat's frame. */
export const ITERATION = 0;
export const ITERATIONS = 1;

/** The blocks of a swarm's scripted members. */
export interface Scripts {
  count: number;
  /** The ticks that the swarm has been stepped. */
  now: number;
  readonly stride: number;
  readonly memory: Float64Array;
  /** Where each block starts. The first `count` are in use, oldest first, and the rest are free. */
  readonly blocks: Int32Array;
}

export function createScripts(capacity: number, stride: number): Scripts {
  return {
    count: 0,
    now: 0,
    stride,
    memory: new Float64Array(capacity * stride),
    blocks: Int32Array.from({ length: capacity }, (_, index) => index * stride),
  };
}

/** Frees the blocks that steer no bullet. The rest stay oldest first. */
export function freeScripts(scripts: Scripts): void {
  const { blocks, memory, count } = scripts;
  let keptCount = 0;
  for (let index = 0; index < count; index++) {
    const block = blocks[index] as number;
    if (memory[block + MEMBER] === NONE) continue;
    blocks[index] = blocks[keptCount] as number;
    blocks[keptCount++] = block;
  }
  scripts.count = keptCount;
}

/** Prepares a block to run from an instruction. The caller sets the direction, the speed and the parameters. */
export function beginScript(memory: Float64Array, block: number, entry: number, clock: number): void {
  memory[block + WAKE_TICK] = clock;
  memory[block + CHANGING] = 0;
  memory[block + PUSH_X] = 0;
  memory[block + PUSH_Y] = 0;
  memory[block + PROGRAM_COUNTER] = entry;
  memory[block + STACK_TOP] = block + STACK;
  memory[block + SCOPE] = block + STACK;
  memory[block + LAST_DIRECTION] = UNSET;
  memory[block + LAST_SPEED] = UNSET;
  memory[block + STACK + RETURN_TO] = NONE;
}
