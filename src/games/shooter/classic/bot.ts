import { clamp, defineBot, hypot, TICKS_PER_SECOND, type Vector } from 'oraksil';
import type { Circle } from 'oraksil/parts';
import { EDGE, SCREEN } from '../sizes.ts';
import { HULL } from '../turtle.ts';
import { game, positionOn, type State } from './rules.ts';

/** A bullet or a part of the hull. The bot expects it to keep flying straight. */
interface Hazard extends Circle {
  readonly vx: number;
  readonly vy: number;
}

interface Sight {
  readonly crane: Vector;
  readonly boss: Vector & { readonly vx: number };
  readonly hazards: readonly Hazard[];
}

/** Keeping still, and eight directions with the stick fully and half tilted. */
const DIRECTIONS = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));
const MOVES = [...DIRECTIONS, ...DIRECTIONS.slice(1).map(({ x, y }) => ({ x: x / 2, y: y / 2 }))];
/** The ticks that it looks ahead to: 1 to 24. */
const TICKS_AHEAD = Array.from({ length: 24 }, (_, index) => index + 1);
/** Pixels. Bullets further off are ignored, and those that pass by more than the gap cost nothing. */
const SIGHT_RANGE = 270;
const SAFE_GAP = 16;
/** The height that it likes to fight from. */
const FIGHTING_Y = 720;

function see({ crane, boss, bullets }: State): Sight {
  const hazards = HULL.map((part) => ({ ...positionOn(boss, part), radius: part.radius, vx: boss.vx, vy: boss.vy }));
  for (let index = 0; index < bullets.count; index++) {
    const [x, y] = [bullets.x[index] ?? 0, bullets.y[index] ?? 0];
    if (hypot(x - crane.x, y - crane.y) > SIGHT_RANGE) continue;
    const radius = bullets.radii[bullets.look[index] ?? 0] ?? 0;
    hazards.push({ x, y, radius, vx: bullets.vx[index] ?? 0, vy: bullets.vy[index] ?? 0 });
  }
  return { crane: { x: crane.x, y: crane.y }, boss: { x: boss.x, y: boss.y, vx: boss.vx }, hazards };
}

/** Where the crane is after flying up to `pixels` with the stick held at `move`. */
function positionAfter(from: Vector, move: Vector, pixels: number): Vector {
  const scale = pixels / Math.max(hypot(move.x, move.y), 1);
  return {
    x: clamp(from.x + move.x * scale, EDGE, SCREEN.width - EDGE),
    y: clamp(from.y + move.y * scale, EDGE, SCREEN.height - EDGE),
  };
}

/** How dangerous a hazard is to a crane at this position, some ticks after it was seen. */
function costOf({ x, y, vx, vy, radius }: Hazard, crane: Vector, hitRadius: number, ticks: number): number {
  const gap = hypot(x + vx * ticks - crane.x, y + vy * ticks - crane.y) - radius - hitRadius;
  return gap < 2 ? 1000 : Math.max(SAFE_GAP - gap, 0) * 3;
}

/** It simulates each move, and takes the one that is safest and ends nearest to under the boss. */
export const bot = defineBot(game, {
  see,
  begin: ({ tuning: { speed, shotSpeed, hitRadius } }) => ({
    decide({ crane, boss, hazards }, { hold, since }) {
      // A slow bot sees the past, so it adds the moves that it has made since.
      const from = since.reduce((position, { move }) => positionAfter(position, move, speed), crane);
      const goalX = boss.x + boss.vx * (since.length + (from.y - boss.y) / shotSpeed);
      const reach = hitRadius + speed * hold;
      const near = hazards.filter((hazard) =>
        TICKS_AHEAD.some((ticks) => costOf(hazard, from, reach, since.length + ticks) > 0),
      );
      const costs = MOVES.map((move) => {
        const to = positionAfter(from, move, speed * hold);
        let cost = (Math.abs(to.x - goalX) + Math.abs(to.y - FIGHTING_Y)) / 10;
        for (const ticks of TICKS_AHEAD) {
          const position = positionAfter(from, move, speed * Math.min(ticks, hold));
          for (const hazard of near) cost += costOf(hazard, position, hitRadius, since.length + ticks) / ticks;
        }
        return cost;
      });
      return { move: MOVES[costs.indexOf(Math.min(...costs))] ?? { x: 0, y: 0 }, fire: true };
    },
  }),
  goals: {
    classic: {
      name: 'the boss destroyed',
      within: 5 * 60 * TICKS_PER_SECOND,
      reached: ({ ending }) => ending?.outcome === 'won' && ending.ticks === 0,
    },
  },
});
