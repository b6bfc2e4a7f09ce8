import { removeWhere, type Vector } from 'oraksil';
import { FLIGHT_HEIGHT, newLedge } from './course.ts';
import { scoreKill } from './enemies.ts';
import { across, lapWidth } from './rabbit.ts';
import { type JumperTick, type Ledge, type PickupKind, type State, WIDTH } from './state.ts';

const MOST_SHOTS = 3;

/** The gifts, in the order of the `pickup` event's value. */
export const GIFT_KINDS = ['shot', 'shield', 'hourglass', 'gong'] as const;

/** Whether a rabbit with its feet here takes a pick-up. It is generous: the pictures need not quite touch. */
export function canTake(feet: Vector, pickup: Vector, lap: number): boolean {
  return Math.abs(feet.y - 20 - pickup.y) < 38 && Math.abs(across(feet.x, pickup.x, lap)) < 30;
}

function clearScreen(state: State, tick: JumperTick): void {
  removeWhere(state.enemies, (enemy) => {
    if (enemy.shown > 0) scoreKill(state, tick, 'kill', enemy);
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
    tick.emit('cake', at, tick.tuning.cakePoints);
    return;
  }
  tick.emit('pickup', at, GIFT_KINDS.indexOf(kind));
  if (kind === 'shot') rabbit.shots = Math.min(rabbit.shots + 1, MOST_SHOTS);
  else if (kind === 'shield') rabbit.shield = true;
  else if (kind === 'hourglass') state.slow = tick.tuning.slowTicks;
  else {
    tick.emit('gong', at);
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

/** Pixels of the Moon that hang below its surface. It is placed while all of them are out of view. */
const MOON_DEPTH = 320;

/** With enough rice cakes, and high enough, the Moon lies across the next landing. The course itself does not change. */
export function approachMoon(state: State, floor: Ledge | undefined, { now, tuning, emit }: JumperTick): void {
  if (state.moon === 'far' && state.cakes >= tuning.moonCakes) {
    const flight = Math.ceil((MOON_DEPTH - state.camera.y) / FLIGHT_HEIGHT);
    if (flight < tuning.moonFlight) return;
    state.ledges.push(newLedge('moon', 0, -flight * FLIGHT_HEIGHT - 2, WIDTH));
    state.moon = 'near';
    emit('moonNear', state.rabbit);
  } else if (state.moon === 'near' && floor?.kind === 'moon') {
    state.moon = 'reached';
    state.moonAt = now;
    state.hearts = tuning.hearts;
    state.score += tuning.moonPoints;
    state.meteors.length = 0;
    state.meteorWait = tuning.meteorInterval;
    emit('moon', state.rabbit, tuning.moonPoints);
  } else if (state.moon === 'near' && !state.ledges.some((ledge) => ledge.kind === 'moon')) {
    // A spring can carry the rabbit clean past it. It comes round again.
    state.moon = 'far';
  }
}
