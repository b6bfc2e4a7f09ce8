import { distance, type Vector } from 'oraksil';
import { type Emitter, findHit, stepSwarm } from 'oraksil/parts';
import { BULLET_BOUNDS } from '../sizes.ts';
import { positionOn } from './boss.ts';
import { bossKindOf } from './bosses.ts';
import { isFlying } from './crane.ts';
import { canFire, crashRadius, isActive } from './enemies.ts';
import { isFiring, touchesLaser } from './lasers.ts';
import { PATTERNS } from './patterns.ts';
import type { ArcadeTick, State } from './state.ts';

/** Puts each gun that may fire where its owner is. */
function activeGuns({ enemies, boss }: State, tick: ArcadeTick): Emitter[] {
  const guns: Emitter[] = [];
  const mount = (gun: Emitter | null, { x, y }: Vector): void => {
    if (!gun) return;
    gun.x = x;
    gun.y = y;
    guns.push(gun);
  };
  for (const enemy of enemies) {
    if (canFire(enemy, tick.tuning)) mount(enemy.gun, enemy);
  }
  if (boss?.activity === 'fighting') {
    mount(boss.gun, positionOn(boss, bossKindOf(boss).muzzle));
    for (const turret of boss.turrets) mount(turret.gun, positionOn(boss, turret.offset));
  }
  return guns;
}

export function moveBullets(state: State, tick: ArcadeTick): void {
  const { bullets, crane, rank } = state;
  const { fired } = bullets;
  const random = tick.random('bullets');
  const watch = { x: crane.x, y: crane.y, radius: tick.tuning.grazeRadius };
  stepSwarm(bullets, PATTERNS, activeGuns(state, tick), { target: crane, rank, random, bounds: BULLET_BOUNDS, watch });
  if (bullets.fired - fired >= 3) tick.emit('volleyFired');
}

function canBeHit({ crane, ending }: State): boolean {
  return isFlying(crane) && crane.safeTicks === 0 && crane.dyingTicks === 0 && !ending;
}

/** Each bullet that passes close scores once. */
export function grazeBullets(state: State, { tuning, emit }: ArcadeTick): void {
  if (!canBeHit(state)) return;
  const { bullets, crane } = state;
  const { grazeRadius, grazePoints } = tuning;
  for (let at = findHit(bullets, crane, grazeRadius); at >= 0; at = findHit(bullets, crane, grazeRadius, at + 1)) {
    if (bullets.mark[at]) continue;
    bullets.mark[at] = 1;
    state.grazes++;
    state.score += grazePoints;
    emit('grazed', crane);
  }
}

function isHit({ crane, bullets, lasers, enemies, boss }: State, { tuning }: ArcadeTick): boolean {
  const touches = (at: Vector, radius: number): boolean => distance(at, crane) < radius + tuning.hitRadius;
  return (
    findHit(bullets, crane, tuning.hitRadius) >= 0 ||
    lasers.some((laser) => isFiring(laser.age) && touchesLaser(laser, crane, tuning.hitRadius)) ||
    enemies.some((enemy) => isActive(enemy, tuning) && touches(enemy, crashRadius(enemy))) ||
    (boss?.activity === 'fighting' &&
      bossKindOf(boss).hull.some((part) => touches(positionOn(boss, part), part.radius)))
  );
}

export function hitCrane(state: State, tick: ArcadeTick): void {
  if (!canBeHit(state) || !isHit(state, tick)) return;
  // The tick of the hit is counted too, so all of `graceTicks` is left after it.
  state.crane.dyingTicks = tick.tuning.graceTicks + 1;
  state.hits++;
  if (state.boss) state.boss.noMiss = false;
  tick.emit('hit', state.crane);
}
