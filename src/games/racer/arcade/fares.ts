import { centreOf, removeWhere } from 'oraksil';
import { besideRoad, yAt } from './road.ts';
import type { RacerTick, State, Stop, Taxi } from './state.ts';
import { hits, multiplierOf } from './taxi.ts';
import { isGone } from './traffic.ts';

/** Pixels above the screen from which a stop is signposted. */
const SIGNPOST_DISTANCE = 1100;

/** Whether the taxi is at least half in the bay. */
function isInBay(taxi: Taxi, stop: Stop): boolean {
  return hits(taxi, stop, taxi.width / 2);
}

export function isSignposted(stop: Stop): boolean {
  return !stop.isServed && stop.y + stop.height > -SIGNPOST_DISTANCE;
}

function dropOff(state: State, { tuning, emit }: RacerTick): void {
  const at = centreOf(state.taxi);
  state.score += tuning.farePoints;
  emit('droppedOff', at, tuning.farePoints);
  if (++state.fares % tuning.faresPerLife !== 0 || state.lives >= tuning.mostLives) return;
  state.lives++;
  emit('lifeGained', { x: besideRoad(1, 57), y: 200 });
}

/** A taxi that crawls through a bay takes a fare on board, or lets one out. */
export function serveFares(state: State, tick: RacerTick): void {
  const { taxi } = state;
  for (const stop of state.stops) {
    const wasSignposted = isSignposted(stop);
    stop.y = yAt(stop, state.odometer);
    if (!wasSignposted && isSignposted(stop)) tick.emit('hailed');
    if (stop.isServed || !isInBay(taxi, stop) || multiplierOf(state, tick.tuning) > 1) continue;
    stop.isServed = true;
    taxi.hasPassenger = !taxi.hasPassenger;
    if (taxi.hasPassenger) tick.emit('pickedUp', centreOf(taxi));
    else dropOff(state, tick);
  }
  removeWhere(state.stops, isGone);
}
