import { distance, hypot, removeWhere } from 'oraksil';
import { addBullet, clearSwarm, moveSwarm, removeBullet, steerBullet } from 'oraksil/parts';
import { SCREEN } from '../sizes.ts';
import { isOnScreen } from './bounds.ts';
import { isFlying } from './crane.ts';
import type { ArcadeTick, Pickup, State } from './state.ts';

/** Pixels a tick. */
const FALL = 1.9;
const MAGNET_SPEED = 8;
const COIN_TOP_SPEED = 22;
/** Pixels a tick that a coin gains each tick. */
const COIN_PULL = 0.45;

function collect(state: State, pickup: Pickup, { tuning, emit }: ArcadeTick): void {
  const { crane } = state;
  state.score += tuning.pickupPoints;
  if (pickup.kind === 'power' && crane.power < tuning.mostPower) {
    crane.power++;
    emit('powerTaken', pickup);
  } else if (pickup.kind === 'bomb' && crane.bombs < tuning.mostBombs) {
    crane.bombs++;
    emit('bombGained', pickup);
  } else if (pickup.kind === 'life' && crane.lives < tuning.mostLives) {
    crane.lives++;
    emit('lifeGained', pickup);
  } else {
    emit('bonusScored', pickup, tuning.pickupPoints);
  }
}

export function collectPickups(state: State, tick: ArcadeTick): void {
  const { crane } = state;
  const { magnetRadius, pickupRadius } = tick.tuning;
  removeWhere(state.pickups, (pickup) => {
    pickup.age++;
    const gap = isFlying(crane) ? distance(pickup, crane) : Number.POSITIVE_INFINITY;
    if (gap < pickupRadius) {
      collect(state, pickup, tick);
      return true;
    }
    if (gap < magnetRadius) {
      pickup.x += ((crane.x - pickup.x) / gap) * MAGNET_SPEED;
      pickup.y += ((crane.y - pickup.y) / gap) * MAGNET_SPEED;
    } else {
      // It is tossed up first.
      pickup.y += Math.min(pickup.age / 12 - 2, FALL);
    }
    return pickup.y > SCREEN.height + 30;
  });
}

/** Turns every bullet on screen into a coin. */
export function turnBulletsIntoCoins({ bullets, coins }: State): void {
  for (let index = 0; index < bullets.count; index++) {
    const at = { x: bullets.x[index] ?? 0, y: bullets.y[index] ?? 0 };
    if (isOnScreen(at)) addBullet(coins, at, { x: 0, y: 0 });
  }
  clearSwarm(bullets);
}

/** Coins fly to the crane, faster and faster, and none is missed. */
export function collectCoins(state: State, { tuning, emit }: ArcadeTick): void {
  const { coins, crane } = state;
  const before = coins.count;
  for (let index = before - 1; index >= 0; index--) {
    const x = crane.x - (coins.x[index] ?? 0);
    const y = crane.y - (coins.y[index] ?? 0);
    const gap = hypot(x, y);
    const speed = Math.min(hypot(coins.vx[index] ?? 0, coins.vy[index] ?? 0) + COIN_PULL, COIN_TOP_SPEED);
    if (gap <= COIN_TOP_SPEED) removeBullet(coins, index);
    else steerBullet(coins, index, (x / gap) * speed, (y / gap) * speed);
  }
  moveSwarm(coins);
  if (coins.count === before) return;
  state.score += (before - coins.count) * tuning.coinPoints;
  emit('coinTaken', crane);
}
