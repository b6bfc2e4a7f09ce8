import { heading, type Vector } from 'oraksil';
import { positionOn } from '../boss.ts';
import { bossKindOf } from '../bosses.ts';
import { isInPlay } from '../bounds.ts';
import { craneOf, isFlying, spawnPointOf } from '../crane.ts';
import { crashRadius } from '../enemies.ts';
import type { State } from '../state.ts';

/** Something round that moves: a bullet, an enemy or a part of a hull. */
export interface Body extends Vector {
  vx: number;
  vy: number;
  radius: number;
}

export interface Beam extends Vector {
  /** A unit vector along it. */
  readonly direction: Vector;
  readonly age: number;
}

export interface Sight {
  readonly crane: Vector;
  readonly flying: boolean;
  readonly dying: boolean;
  readonly safeTicks: number;
  readonly bombs: number;
  readonly hazards: readonly Body[];
  readonly beams: readonly Beam[];
  readonly targets: readonly Body[];
  readonly pickups: readonly Vector[];
  /** The x at which it waits when there is nothing to shoot. */
  readonly homeX: number;
  /** A fallen partner to stay near. */
  readonly rescue: Vector | undefined;
}

/** Bullets further off than this, in pixels, are ignored. */
const SIGHT_RANGE = 270;
/** Enemies bend their paths, so the bot treats them as this many pixels larger. */
const EXTRA_RADIUS = 14;

export function see(state: State, player: number): Sight {
  const { cranes, bullets, enemies, boss, lasers, pickups, top } = state;
  const crane = craneOf(state, player);
  const fallen = cranes.find((other) => other !== crane && !isFlying(other));
  const hazards: Body[] = [];
  for (let index = 0; index < bullets.count; index++) {
    const x = bullets.x[index] ?? 0;
    const y = bullets.y[index] ?? 0;
    if (Math.abs(x - crane.x) > SIGHT_RANGE || Math.abs(y - crane.y) > SIGHT_RANGE || !isInPlay({ x, y }, top))
      continue;
    const radius = bullets.radii[bullets.look[index] ?? 0] ?? 0;
    hazards.push({ x, y, vx: bullets.vx[index] ?? 0, vy: bullets.vy[index] ?? 0, radius });
  }
  const targets = enemies
    .filter((at) => isInPlay(at, top))
    .map((enemy) => ({
      x: enemy.x,
      y: enemy.y,
      vx: enemy.vx,
      vy: enemy.vy,
      radius: crashRadius(enemy) + EXTRA_RADIUS,
    }));
  if (boss && boss.activity !== 'sinking') {
    for (const part of bossKindOf(boss).hull) {
      const { x, y } = positionOn(boss, part);
      if (isInPlay({ x, y }, top)) targets.push({ x, y, vx: boss.vx, vy: boss.vy, radius: part.radius + EXTRA_RADIUS });
    }
  }
  return {
    crane: { x: crane.x, y: crane.y },
    flying: isFlying(crane),
    dying: crane.dyingTicks > 0,
    safeTicks: crane.safeTicks,
    bombs: crane.bombs,
    hazards: hazards.concat(targets),
    beams: lasers.map(({ x, y, angle, age }) => ({ x, y, direction: heading(angle), age })),
    targets,
    pickups: pickups.filter((at) => isInPlay(at, top)).map(({ x, y }) => ({ x, y })),
    homeX: spawnPointOf(player, cranes.length).x,
    rescue: fallen && { x: fallen.x, y: fallen.y },
  };
}
