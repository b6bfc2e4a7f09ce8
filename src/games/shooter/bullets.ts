import { distance, type Vector } from 'oraksil';
import { type Emitter, findHit, stepSwarm } from 'oraksil/parts';
import { armoury } from './armoury.ts';
import { placeOn } from './boss.ts';
import { planOf } from './bosses.ts';
import { isFlying } from './crane.ts';
import { canFire, isEngaged, ramRadius } from './enemies.ts';
import { BULLET_BOUNDS } from './field.ts';
import { isBurning, touchesLaser } from './lasers.ts';
import type { ShooterTick, State } from './state.ts';

/** Puts each gun that may fire where its bearer is. */
function readyGuns({ enemies, boss }: State, tick: ShooterTick): Emitter[] {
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
  if (boss?.doing === 'fighting') {
    mount(boss.gun, placeOn(boss, planOf(boss).muzzle));
    for (const turret of boss.turrets) mount(turret.gun, placeOn(boss, turret.offset));
  }
  return guns;
}

export function flyBullets(state: State, tick: ShooterTick): void {
  const { bullets, crane, rank } = state;
  const { fired } = bullets;
  const random = tick.random('bullets');
  const watch = { x: crane.x, y: crane.y, radius: tick.tuning.grazeRadius };
  stepSwarm(bullets, armoury, readyGuns(state, tick), { target: crane, rank, random, bounds: BULLET_BOUNDS, watch });
  if (bullets.fired - fired >= 3) tick.emit('volleyFired');
}

function canBeHit({ crane, ending }: State): boolean {
  return isFlying(crane) && crane.safeTicks === 0 && crane.doomed === 0 && !ending;
}

/** Each bullet that passes close scores once. */
export function grazeBullets(state: State, { tuning, emit }: ShooterTick): void {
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

function isStruck({ crane, bullets, lasers, enemies, boss }: State, { tuning }: ShooterTick): boolean {
  const touches = (at: Vector, radius: number): boolean => distance(at, crane) < radius + tuning.hitRadius;
  return (
    findHit(bullets, crane, tuning.hitRadius) >= 0 ||
    lasers.some((laser) => isBurning(laser.age) && touchesLaser(laser, crane, tuning.hitRadius)) ||
    enemies.some((enemy) => isEngaged(enemy, tuning) && touches(enemy, ramRadius(enemy))) ||
    (boss?.doing === 'fighting' && planOf(boss).hull.some((part) => touches(placeOn(boss, part), part.radius)))
  );
}

export function strikeCrane(state: State, tick: ShooterTick): void {
  if (!canBeHit(state) || !isStruck(state, tick)) return;
  // The tick of the hit is counted too, so the whole grace is left after it.
  state.crane.doomed = tick.tuning.graceTicks + 1;
  state.hits++;
  if (state.boss) state.boss.clean = false;
  tick.emit('hit', state.crane);
}
