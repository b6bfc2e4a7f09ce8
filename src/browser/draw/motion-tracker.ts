import type { Vector } from 'oraksil';
import { isObject } from '../../core/play/plain-data.ts';
import { Slots } from './slots.ts';

/** A move this long between two drawn ticks is a wrap or a respawn, and is not smoothed. */
const TELEPORT_DISTANCE = 64;

/** How much of a rollback's error is left after each tick. */
const ERROR_DECAY = 0.75;

// The numbers that are kept for each thing.
const X = 0;
const Y = 1;
const DX = 2;
const DY = 3;
const ERROR_X = 4;
const ERROR_Y = 5;
const TICK = 6;

interface Motion {
  dx: number;
  dy: number;
  /** How far from its true position it is drawn, while a rollback's correction is eased in. */
  errorX: number;
  errorY: number;
}

function isVector(value: object): value is Vector {
  return typeof (value as Vector).x === 'number' && typeof (value as Vector).y === 'number';
}

/** Remembers where each object was last drawn, and so knows how fast it is moving. */
export class MotionTracker {
  private slots = new Slots(TICK + 1);
  private readonly motion: Motion = { dx: 0, dy: 0, errorX: 0, errorY: 0 };

  beginTick(): void {
    this.slots.beginRound();
  }

  /** How `thing`, now at `position`, moved in the tick that has just been played. It holds only until the next call. */
  follow(thing: object, position: Vector, tick: number): Readonly<Motion> {
    const at = this.slots.use(thing);
    const { numbers } = this.slots;
    const ticks = tick - (numbers[at + TICK] as number);
    if (Number.isNaN(ticks)) numbers.fill(0, at + DX, at + TICK);
    else if (ticks !== 0) move(numbers, at, position, ticks);
    if (ticks !== 0) {
      numbers[at + X] = position.x;
      numbers[at + Y] = position.y;
      numbers[at + TICK] = tick;
    }
    const { motion } = this;
    motion.dx = numbers[at + DX] as number;
    motion.dy = numbers[at + DY] as number;
    motion.errorX = numbers[at + ERROR_X] as number;
    motion.errorY = numbers[at + ERROR_Y] as number;
    return motion;
  }

  /**
   * Call when a rollback has replaced a predicted state by a corrected one of the same tick. Each thing that was drawn
   * hands its motion to the thing that stands in its place, which then slides from the wrong position to the right one.
   */
  carryOver(predicted: unknown, corrected: unknown, seen: Set<object> = new Set()): void {
    if (!isObject(predicted) || !isObject(corrected) || ArrayBuffer.isView(predicted) || seen.has(predicted)) return;
    seen.add(predicted);
    const at = this.slots.find(predicted);
    if (at !== undefined && isVector(predicted) && isVector(corrected)) {
      this.slots.handOver(predicted, corrected);
      shift(this.slots.numbers, at, corrected.x - predicted.x, corrected.y - predicted.y);
    }
    // In a list that has gained or lost something, the same index may no longer be the same thing.
    if (Array.isArray(predicted) && predicted.length !== (corrected as unknown[]).length) return;
    for (const [key, field] of Object.entries(predicted)) this.carryOver(field, Reflect.get(corrected, key), seen);
  }

  /** For something that is in no state, such as the camera: any change of pace after a rollback counts as its error. */
  absorbJump(thing: object, position: Vector, tick: number): void {
    const at = this.slots.find(thing);
    if (at === undefined) return;
    const [x = 0, y = 0, dx = 0, dy = 0, , , then = 0] = this.slots.numbers.subarray(at);
    shift(this.slots.numbers, at, position.x - x - dx * (tick - then), position.y - y - dy * (tick - then));
  }

  forget(): void {
    this.slots = new Slots(TICK + 1);
  }
}

/** Sets the speed of a thing that has come to a position in so many ticks, and eases its error. */
function move(numbers: Float64Array, at: number, { x, y }: Vector, ticks: number): void {
  const errorX = numbers[at + ERROR_X] as number;
  const errorY = numbers[at + ERROR_Y] as number;
  const errorLeft = errorX || errorY ? ERROR_DECAY ** Math.abs(ticks) : 0;
  const dx = x - (numbers[at + X] as number) - errorX * (1 - errorLeft);
  const dy = y - (numbers[at + Y] as number) - errorY * (1 - errorLeft);
  const isSmooth = ticks > 0 && dx * dx + dy * dy < TELEPORT_DISTANCE * TELEPORT_DISTANCE;
  numbers[at + DX] = isSmooth ? dx / ticks : 0;
  numbers[at + DY] = isSmooth ? dy / ticks : 0;
  numbers[at + ERROR_X] = errorX * errorLeft;
  numbers[at + ERROR_Y] = errorY * errorLeft;
}

/** Moves a thing's true position, and leaves it drawn where it was. */
function shift(numbers: Float64Array, at: number, x: number, y: number): void {
  const errorX = (numbers[at + ERROR_X] as number) - x;
  const errorY = (numbers[at + ERROR_Y] as number) - y;
  const isSmooth = Math.hypot(errorX, errorY) < TELEPORT_DISTANCE;
  (numbers[at + X] as number) += x;
  (numbers[at + Y] as number) += y;
  numbers[at + ERROR_X] = isSmooth ? errorX : 0;
  numbers[at + ERROR_Y] = isSmooth ? errorY : 0;
}
