import { heading, type Vector } from 'oraksil';
import { placeOn } from '../boss.ts';
import { planOf } from '../bosses.ts';
import { isFlying } from '../crane.ts';
import { ramRadius } from '../enemies.ts';
import { isOnScreen } from '../field.ts';
import type { State } from '../state.ts';

/** Something round that moves: a bullet, a flier or a part of a hull. */
export interface Body extends Vector {
  vx: number;
  vy: number;
  radius: number;
}

export interface Beam extends Vector {
  /** A unit vector along it. */
  readonly way: Vector;
  readonly age: number;
}

export interface Sight {
  readonly crane: Vector;
  readonly flying: boolean;
  readonly doomed: boolean;
  readonly safeTicks: number;
  readonly bombs: number;
  readonly hazards: readonly Body[];
  readonly beams: readonly Beam[];
  readonly targets: readonly Body[];
  readonly pickups: readonly Vector[];
}

/** Bullets further off than this, in pixels, are not worth a thought yet. */
const ATTENTION = 270;
/** Fliers bend their paths, so they get a wider berth than their size asks. */
const BERTH = 14;

export function see({ crane, bullets, enemies, boss, lasers, pickups }: State): Sight {
  const hazards: Body[] = [];
  for (let index = 0; index < bullets.count; index++) {
    const x = bullets.x[index] ?? 0;
    const y = bullets.y[index] ?? 0;
    if (Math.abs(x - crane.x) > ATTENTION || Math.abs(y - crane.y) > ATTENTION || !isOnScreen({ x, y })) continue;
    const radius = bullets.radii[bullets.look[index] ?? 0] ?? 0;
    hazards.push({ x, y, vx: bullets.vx[index] ?? 0, vy: bullets.vy[index] ?? 0, radius });
  }
  const targets = enemies
    .filter(isOnScreen)
    .map((enemy) => ({ x: enemy.x, y: enemy.y, vx: enemy.vx, vy: enemy.vy, radius: ramRadius(enemy) + BERTH }));
  if (boss && boss.doing !== 'sinking') {
    for (const part of planOf(boss).hull) {
      const { x, y } = placeOn(boss, part);
      if (isOnScreen({ x, y })) targets.push({ x, y, vx: boss.vx, vy: boss.vy, radius: part.radius + BERTH });
    }
  }
  return {
    crane: { x: crane.x, y: crane.y },
    flying: isFlying(crane),
    doomed: crane.doomed > 0,
    safeTicks: crane.safeTicks,
    bombs: crane.bombs,
    hazards: hazards.concat(targets),
    beams: lasers.map(({ x, y, angle, age }) => ({ x, y, way: heading(angle), age })),
    targets,
    pickups: pickups.filter(isOnScreen).map(({ x, y }) => ({ x, y })),
  };
}
