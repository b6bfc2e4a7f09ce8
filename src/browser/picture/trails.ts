import type { Vector } from 'oraksil';
import type { Moving } from './marks.ts';

/** A move this long between two pictures is a wrap or a respawn, and is not smoothed. */
const LEAP = 64;

interface Trail extends Moving {
  tick: number;
}

/** Remembers where each object was last drawn, and so knows how fast it is moving. */
export class Trails {
  private trails = new WeakMap<object, Trail>();

  /** How `thing`, now at `at`, moved in the tick that has just been played. */
  follow(thing: object, at: Vector, tick: number): Moving {
    const trail = this.trails.get(thing);
    if (!trail) {
      const fresh = { x: at.x, y: at.y, dx: 0, dy: 0, tick };
      this.trails.set(thing, fresh);
      return fresh;
    }
    if (trail.tick === tick) return trail;
    const ticks = tick - trail.tick;
    const dx = (at.x - trail.x) / ticks;
    const dy = (at.y - trail.y) / ticks;
    const isSmooth = ticks > 0 && Math.hypot(dx, dy) * ticks < LEAP;
    return Object.assign(trail, { x: at.x, y: at.y, dx: isSmooth ? dx : 0, dy: isSmooth ? dy : 0, tick });
  }

  forget(): void {
    this.trails = new WeakMap();
  }
}
