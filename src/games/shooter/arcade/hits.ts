import { distance } from 'oraksil';
import { findHit } from 'oraksil/parts';
import { positionOn } from './boss.ts';
import { bossKindOf } from './bosses.ts';
import { isFlying } from './crane.ts';
import { crashRadius, isActive } from './enemies.ts';
import { isFiring, touchesLaser } from './lasers.ts';
import { award } from './score.ts';
import type { ArcadeTick, ArcadeTuning, Crane, State } from './state.ts';

/** The value of a `hit` event is one of these, or else the bullet's index. */
export const HIT_BY = { laser: -1, enemy: -2, hull: -3 } as const;

function canBeHit({ ending }: State, crane: Crane): boolean {
  return isFlying(crane) && crane.safeTicks === 0 && crane.dyingTicks === 0 && !ending;
}

/** Each bullet that passes close scores once for each crane. */
export function grazeBullets(state: State, crane: Crane, tick: ArcadeTick): void {
  if (!canBeHit(state, crane)) return;
  const { bullets } = state;
  const { grazeRadius, grazePoints } = tick.tuning;
  const ownBit = 1 << crane.player;
  for (let at = findHit(bullets, crane, grazeRadius); at >= 0; at = findHit(bullets, crane, grazeRadius, at + 1)) {
    const mark = bullets.mark[at] ?? 0;
    if (mark & ownBit) continue;
    bullets.mark[at] = mark | ownBit;
    state.grazes++;
    award(state, crane, grazePoints);
    tick.emit('grazed', crane);
  }
}

function findHazard({ bullets, lasers, enemies, boss }: State, crane: Crane, tuning: ArcadeTuning): number | undefined {
  const { hitRadius } = tuning;
  const bullet = findHit(bullets, crane, hitRadius);
  if (bullet >= 0) return bullet;
  if (lasers.some((laser) => isFiring(laser.age) && touchesLaser(laser, crane, hitRadius))) return HIT_BY.laser;
  if (enemies.some((enemy) => isActive(enemy, tuning) && distance(enemy, crane) < crashRadius(enemy) + hitRadius))
    return HIT_BY.enemy;
  if (boss?.activity !== 'fighting') return undefined;
  const isOnHull = bossKindOf(boss).hull.some(
    (part) => distance(positionOn(boss, part), crane) < part.radius + hitRadius,
  );
  return isOnHull ? HIT_BY.hull : undefined;
}

export function hitCrane(state: State, crane: Crane, { tuning, emit }: ArcadeTick): void {
  const hazard = canBeHit(state, crane) ? findHazard(state, crane, tuning) : undefined;
  if (hazard === undefined) return;
  // The tick of the hit is counted too, so all of `graceTicks` is left after it.
  crane.dyingTicks = tuning.graceTicks + 1;
  state.hits++;
  if (state.boss) state.boss.noMiss = false;
  emit('hit', crane, hazard);
}
