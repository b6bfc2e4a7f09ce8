import { removeWhere, type Vector } from 'oraksil';
import { scoreKill } from './enemies.ts';
import { across, lapWidth } from './rabbit.ts';
import type { JumperTick, PickupKind, State } from './state.ts';

const MOST_SHOTS = 3;

/** The gifts, in the order of the `giftTaken` event's value. */
export const GIFT_KINDS = ['shot', 'shield', 'hourglass', 'gong'] as const;

/** Whether a rabbit with its feet here takes a pick-up. It is generous: the pictures need not quite touch. */
export function canTake(feet: Vector, pickup: Vector, lap: number): boolean {
  return Math.abs(feet.y - 20 - pickup.y) < 38 && Math.abs(across(feet.x, pickup.x, lap)) < 30;
}

function clearScreen(state: State, tick: JumperTick): void {
  removeWhere(state.enemies, (enemy) => {
    if (enemy.shown > 0) scoreKill(state, tick, 'killed', enemy);
    return enemy.shown > 0;
  });
  for (const meteor of state.meteors.splice(0)) {
    if (meteor.warning === 0) scoreKill(state, tick, 'meteorShot', meteor);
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
  tick.emit('giftTaken', at, GIFT_KINDS.indexOf(kind));
  if (kind === 'shot') rabbit.shots = Math.min(rabbit.shots + 1, MOST_SHOTS);
  else if (kind === 'shield') rabbit.shield = true;
  else if (kind === 'hourglass') state.slow = tick.tuning.slowTicks;
  else {
    tick.emit('gongStruck', at);
    clearScreen(state, tick);
  }
}

export function takePickups(state: State, tick: JumperTick): void {
  removeWhere(state.pickups, (pickup) => {
    const isTaken = canTake(state.rabbit, pickup, lapWidth(tick.tuning));
    if (isTaken) take(pickup.kind, pickup, state, tick);
    return isTaken;
  });
}
