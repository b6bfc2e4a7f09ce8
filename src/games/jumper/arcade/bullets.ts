import { removeWhere, type Vector } from 'oraksil';
import { SCREEN } from '../sizes.ts';
import { ENEMY_TYPES, scoreKill } from './enemies.ts';
import type { JumperTick, MovingPoint, State } from './state.ts';

/** Pixels between centres, on each axis, within which a bullet hits. */
const HIT_DISTANCE = 18;
/** Pixels a tick sideways between the bullets of one shot. */
const SPREAD = 1.75;

export function fire(state: State, { input, pressed, tuning, emit }: JumperTick): void {
  const { rabbit } = state;
  rabbit.reloadTicksLeft = Math.max(0, rabbit.reloadTicksLeft - 1);
  const repeats = tuning.reloadTicks > 0 && input.fire && rabbit.reloadTicksLeft === 0;
  if (!pressed('fire') && !repeats) return;
  rabbit.reloadTicksLeft = tuning.reloadTicks;
  const top = { x: rabbit.x, y: rabbit.y - rabbit.height };
  for (let shot = 0; shot < rabbit.shots; shot++) {
    state.bullets.push({ ...top, vx: (shot - (rabbit.shots - 1) / 2) * SPREAD, vy: -tuning.bulletSpeed });
  }
  emit('fired', top);
}

/** Removes what the bullet has hit, and says whether the bullet is used up. */
function resolveBulletHit(state: State, bullet: MovingPoint, tick: JumperTick): boolean {
  const isHit = (target: Vector): boolean =>
    target.y > state.camera.y &&
    Math.abs(target.x - bullet.x) < HIT_DISTANCE &&
    Math.abs(target.y - bullet.y) < HIT_DISTANCE;
  const meteor = state.meteors.find(isHit);
  if (meteor) {
    state.meteors.splice(state.meteors.indexOf(meteor), 1);
    scoreKill(state, tick, 'meteorShot', meteor);
    return true;
  }
  const enemy = state.enemies.find(isHit);
  if (!enemy) return false;
  if (ENEMY_TYPES[enemy.kind].shootable) {
    state.enemies.splice(state.enemies.indexOf(enemy), 1);
    scoreKill(state, tick, 'killed', enemy);
  } else {
    tick.emit('ricocheted', bullet);
  }
  return true;
}

export function moveBullets(state: State, tick: JumperTick): void {
  removeWhere(state.bullets, (bullet) => {
    bullet.x += bullet.vx;
    bullet.y += bullet.vy;
    const isOut =
      bullet.y < state.camera.y - HIT_DISTANCE || bullet.x < -HIT_DISTANCE || bullet.x > SCREEN.width + HIT_DISTANCE;
    return isOut || resolveBulletHit(state, bullet, tick);
  });
}
