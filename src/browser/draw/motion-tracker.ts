import type { Vector } from 'oraksil';
import { isObject } from '../../core/play/plain-data.ts';
import type { Moving } from './commands.ts';

/** A move this long between two drawn ticks is a wrap or a respawn, and is not smoothed. */
const TELEPORT_DISTANCE = 64;

/** How much of a rollback's error is left after each tick. */
const ERROR_DECAY = 0.75;

interface TrackedMotion extends Moving {
  tick: number;
  /** How far from its true position it is drawn, while a rollback's correction is eased in. */
  errorX: number;
  errorY: number;
}

function isVector(value: object): value is Vector {
  return typeof (value as Vector).x === 'number' && typeof (value as Vector).y === 'number';
}

/** Remembers where each object was last drawn, and so knows how fast it is moving. */
export class MotionTracker {
  private motions = new WeakMap<object, TrackedMotion>();

  /** How `thing`, now at `at`, moved in the tick that has just been played. */
  follow(thing: object, at: Vector, tick: number): TrackedMotion {
    const motion = this.motions.get(thing);
    if (!motion) {
      const fresh = { x: at.x, y: at.y, dx: 0, dy: 0, tick, errorX: 0, errorY: 0 };
      this.motions.set(thing, fresh);
      return fresh;
    }
    if (motion.tick === tick) return motion;
    const ticks = tick - motion.tick;
    const errorLeft = motion.errorX || motion.errorY ? ERROR_DECAY ** Math.abs(ticks) : 0;
    const dx = at.x - motion.x - motion.errorX * (1 - errorLeft);
    const dy = at.y - motion.y - motion.errorY * (1 - errorLeft);
    const isSmooth = ticks > 0 && dx * dx + dy * dy < TELEPORT_DISTANCE * TELEPORT_DISTANCE;
    motion.x = at.x;
    motion.y = at.y;
    motion.dx = isSmooth ? dx / ticks : 0;
    motion.dy = isSmooth ? dy / ticks : 0;
    motion.tick = tick;
    motion.errorX *= errorLeft;
    motion.errorY *= errorLeft;
    return motion;
  }

  /**
   * Call when a rollback has replaced a predicted state by a corrected one of the same tick. Each thing that was drawn
   * hands its motion to the thing that stands in its place, which then slides from the wrong position to the right one.
   */
  carryOver(predicted: unknown, corrected: unknown, seen: Set<object> = new Set()): void {
    if (!isObject(predicted) || !isObject(corrected) || ArrayBuffer.isView(predicted) || seen.has(predicted)) return;
    seen.add(predicted);
    const motion = this.motions.get(predicted);
    if (motion && isVector(predicted) && isVector(corrected)) {
      this.motions.set(corrected, motion);
      shift(motion, corrected.x - predicted.x, corrected.y - predicted.y);
    }
    // In a list that has gained or lost something, the same index may no longer be the same thing.
    if (Array.isArray(predicted) && predicted.length !== (corrected as unknown[]).length) return;
    for (const [key, field] of Object.entries(predicted)) this.carryOver(field, Reflect.get(corrected, key), seen);
  }

  /** For something that is in no state, such as the camera: any change of pace after a rollback counts as its error. */
  absorbJump(thing: object, at: Vector, tick: number): void {
    const motion = this.motions.get(thing);
    if (!motion) return;
    const ticks = tick - motion.tick;
    shift(motion, at.x - motion.x - motion.dx * ticks, at.y - motion.y - motion.dy * ticks);
  }

  forget(): void {
    this.motions = new WeakMap();
  }
}

/** Moves a thing's true position, and leaves it drawn where it was. */
function shift(motion: TrackedMotion, x: number, y: number): void {
  const isSmooth = Math.hypot(motion.errorX - x, motion.errorY - y) < TELEPORT_DISTANCE;
  motion.x += x;
  motion.y += y;
  motion.errorX = isSmooth ? motion.errorX - x : 0;
  motion.errorY = isSmooth ? motion.errorY - y : 0;
}
