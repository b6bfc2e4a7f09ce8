import { removeWhere, type Vector } from 'oraksil';
import { SPECIES, scoreKill } from './enemies.ts';
import { type JumperTick, type Mover, SCREEN, type State } from './state.ts';

/** Pixels between centres, on each axis, within which a bullet hits. */
const REACH = 18;
/** Pixels a tick sideways between the bullets of one shot. */
const SPREAD = 1.75;

export function fire(state: State, { input, pressed, tuning, emit }: JumperTick): void {
  const { rabbit } = state;
  rabbit.reload = Math.max(0, rabbit.reload - 1);
  const repeats = tuning.reloadTicks > 0 && input.fire && rabbit.reload === 0;
  if (!pressed('fire') && !repeats) return;
  rabbit.reload = tuning.reloadTicks;
  const top = { x: rabbit.x, y: rabbit.y - rabbit.height };
  for (let shot = 0; shot < rabbit.shots; shot++) {
    state.bullets.push({ ...top, vx: (shot - (rabbit.shots - 1) / 2) * SPREAD, vy: -tuning.bulletSpeed });
  }
  emit('fired', top);
}

/** Removes what the bullet has hit, and says whether the bullet is spent. */
function strike(state: State, bullet: Mover, tick: JumperTick): boolean {
  const isHit = (target: Vector): boolean =>
    target.y > state.camera.y && Math.abs(target.x - bullet.x) < REACH && Math.abs(target.y - bullet.y) < REACH;
  const meteor = state.meteors.find(isHit);
  if (meteor) {
    state.meteors.splice(state.meteors.indexOf(meteor), 1);
    scoreKill(state, tick, 'meteorShot', meteor);
    return true;
  }
  const enemy = state.enemies.find(isHit);
  if (!enemy) return false;
  if (SPECIES[enemy.kind].shootable) {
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
    const isOut = bullet.y < state.camera.y - REACH || bullet.x < -REACH || bullet.x > SCREEN.width + REACH;
    return isOut || strike(state, bullet, tick);
  });
}
