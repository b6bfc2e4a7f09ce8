import { distance, hypot, removeWhere, type Vector } from 'oraksil';
import { addBullet, clearSwarm, moveSwarm, removeBullet, steerBullet } from 'oraksil/parts';
import { SCREEN } from '../sizes.ts';
import { isInPlay } from './bounds.ts';
import { isFlying } from './crane.ts';
import { award } from './score.ts';
import type { ArcadeTick, Crane, Pickup, State } from './state.ts';

/** Pixels a tick. */
const FALL = 1.9;
const MAGNET_SPEED = 8;
const COIN_TOP_SPEED = 22;
/** Pixels a tick that a coin gains each tick. */
const COIN_PULL = 0.45;

/** The nearest crane that is flying, or the first if none is. */
function nearestCrane({ cranes }: State, at: Vector): Crane {
  let [nearest] = cranes;
  for (const crane of cranes) {
    if (isFlying(crane) && (!isFlying(nearest) || distance(at, crane) < distance(at, nearest))) nearest = crane;
  }
  return nearest;
}

/** Power and bombs go to every crane, so that players need not compete for them. */
function collect(state: State, taker: Crane, pickup: Pickup, { tuning, emit }: ArcadeTick): void {
  const points = award(state, taker, tuning.pickupPoints);
  const shortOfPower = state.cranes.filter(({ power }) => power < tuning.mostPower);
  const shortOfBombs = state.cranes.filter(({ bombs }) => bombs < tuning.mostBombs);
  if (pickup.kind === 'power' && shortOfPower.length > 0) {
    for (const crane of shortOfPower) crane.power++;
    emit('powerTaken', pickup);
  } else if (pickup.kind === 'bomb' && shortOfBombs.length > 0) {
    for (const crane of shortOfBombs) crane.bombs++;
    emit('bombGained', pickup);
  } else if (pickup.kind === 'life' && state.lives < tuning.mostLives) {
    state.lives++;
    emit('lifeGained', pickup);
  } else {
    emit('bonusScored', pickup, points);
  }
}

export function collectPickups(state: State, tick: ArcadeTick): void {
  const { magnetRadius, pickupRadius } = tick.tuning;
  removeWhere(state.pickups, (pickup) => {
    pickup.age++;
    const crane = nearestCrane(state, pickup);
    const gap = isFlying(crane) ? distance(pickup, crane) : Number.POSITIVE_INFINITY;
    if (gap < pickupRadius) {
      collect(state, crane, pickup, tick);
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
export function turnBulletsIntoCoins({ bullets, coins, top }: State): void {
  for (let index = 0; index < bullets.count; index++) {
    const at = { x: bullets.x[index] ?? 0, y: bullets.y[index] ?? 0 };
    if (isInPlay(at, top)) addBullet(coins, at, { x: 0, y: 0 });
  }
  clearSwarm(bullets);
}

/** Coins fly to the nearest crane, faster and faster, and none is missed. */
export function collectCoins(state: State, { tuning, emit }: ArcadeTick): void {
  const { coins, cranes } = state;
  if (coins.count === 0) return;
  const taken = cranes.map(() => 0);
  for (let index = coins.count - 1; index >= 0; index--) {
    const at = { x: coins.x[index] ?? 0, y: coins.y[index] ?? 0 };
    const crane = nearestCrane(state, at);
    const gap = distance(at, crane);
    const speed = Math.min(hypot(coins.vx[index] ?? 0, coins.vy[index] ?? 0) + COIN_PULL, COIN_TOP_SPEED);
    if (gap > COIN_TOP_SPEED) {
      steerBullet(coins, index, ((crane.x - at.x) / gap) * speed, ((crane.y - at.y) / gap) * speed);
    } else {
      removeBullet(coins, index);
      taken[crane.player] = (taken[crane.player] ?? 0) + 1;
    }
  }
  moveSwarm(coins);
  for (const crane of cranes) {
    const count = taken[crane.player];
    if (!count) continue;
    award(state, crane, count * tuning.coinPoints);
    emit('coinTaken', crane);
  }
}
