import type { Vector } from 'oraksil';
import type { Moving } from './commands.ts';

/** A move this long between two drawn ticks is a wrap or a respawn, and is not smoothed. */
const TELEPORT_DISTANCE = 64;

interface TrackedMotion extends Moving {
  tick: number;
}

/** Remembers where each object was last drawn, and so knows how fast it is moving. */
export class MotionTracker {
  private motions = new WeakMap<object, TrackedMotion>();

  /** How `thing`, now at `at`, moved in the tick that has just been played. */
  follow(thing: object, at: Vector, tick: number): Moving {
    const motion = this.motions.get(thing);
    if (!motion) {
      const fresh = { x: at.x, y: at.y, dx: 0, dy: 0, tick };
      this.motions.set(thing, fresh);
      return fresh;
    }
    if (motion.tick === tick) return motion;
    const ticks = tick - motion.tick;
    const dx = (at.x - motion.x) / ticks;
    const dy = (at.y - motion.y) / ticks;
    const isSmooth = ticks > 0 && Math.hypot(dx, dy) * ticks < TELEPORT_DISTANCE;
    return Object.assign(motion, { x: at.x, y: at.y, dx: isSmooth ? dx : 0, dy: isSmooth ? dy : 0, tick });
  }

  forget(): void {
    this.motions = new WeakMap();
  }
}
