import { FLIGHT_HEIGHT, newLedge } from './course.ts';
import { type JumperTick, type Ledge, SCREEN, type State } from './state.ts';

/** Pixels of the Moon that hang below its surface. It is placed while all of them are out of view. */
const MOON_DEPTH = 320;

/** With enough rice cakes, and high enough, the Moon lies across the next landing. The course itself does not change. */
export function approachMoon(state: State, floor: Ledge | undefined, { now, tuning, emit }: JumperTick): void {
  if (state.moon === 'far' && state.cakes >= tuning.moonCakes) {
    const flight = Math.ceil((MOON_DEPTH - state.camera.y) / FLIGHT_HEIGHT);
    if (flight < tuning.moonFlight) return;
    state.ledges.push(newLedge('moon', 0, -flight * FLIGHT_HEIGHT - 2, SCREEN.width));
    state.moon = 'near';
    emit('moonCame', state.rabbit);
  } else if (state.moon === 'near' && floor?.kind === 'moon') {
    state.moon = 'reached';
    state.moonAt = now;
    state.hearts = tuning.hearts;
    state.score += tuning.moonPoints;
    state.meteors.length = 0;
    state.meteorWait = tuning.meteorInterval;
    emit('moonReached', state.rabbit, tuning.moonPoints);
  } else if (state.moon === 'near' && !state.ledges.some((ledge) => ledge.kind === 'moon')) {
    // A spring can carry the rabbit clean past it. It comes round again.
    state.moon = 'far';
  }
}
