import { removeWhere, type Vector } from 'oraksil';
import { scoreKill } from './enemies.ts';
import { worldWidthOf, wrappedDistance } from './rabbit.ts';
import type { JumperTick, PickupKind, State } from './state.ts';

const MOST_SHOTS = 3;

/** The power-ups, in the order of the `giftTaken` event's value. */
export const POWER_UP_KINDS = ['shot', 'shield', 'hourglass', 'gong'] as const;

/** Whether a rabbit with its feet here takes a pick-up. It is generous: the pictures need not quite touch. */
export function canTake(feet: Vector, pickup: Vector, worldWidth: number): boolean {
  return Math.abs(feet.y - 20 - pickup.y) < 38 && Math.abs(wrappedDistance(feet.x, pickup.x, worldWidth)) < 30;
}

function clearScreen(state: State, tick: JumperTick): void {
  removeWhere(state.enemies, (enemy) => {
    if (enemy.ticksInView > 0) scoreKill(state, tick, 'killed', enemy);
    return enemy.ticksInView > 0;
  });
  for (const meteor of state.meteors.splice(0)) {
    if (meteor.warningTicksLeft === 0) scoreKill(state, tick, 'meteorShot', meteor);
  }
}

function take(kind: PickupKind, at: Vector, state: State, tick: JumperTick): void {
  const { rabbit } = state;
  if (kind === 'cake') {
    state.cakes++;
    state.score += tick.tuning.cakePoints;
    tick.emit('cakeTaken', at, tick.tuning.cakePoints);
    return;
  }
  tick.emit('giftTaken', at, POWER_UP_KINDS.indexOf(kind));
  if (kind === 'shot') rabbit.shots = Math.min(rabbit.shots + 1, MOST_SHOTS);
  else if (kind === 'shield') rabbit.hasShield = true;
  else if (kind === 'hourglass') state.slowTicksLeft = tick.tuning.slowTicks;
  else {
    tick.emit('gongStruck', at);
    clearScreen(state, tick);
  }
}

export function takePickups(state: State, tick: JumperTick): void {
  removeWhere(state.pickups, (pickup) => {
    const isTaken = canTake(state.rabbit, pickup, worldWidthOf(tick.tuning));
    if (isTaken) take(pickup.kind, pickup, state, tick);
    return isTaken;
  });
}
