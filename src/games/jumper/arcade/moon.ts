import { SCREEN, SECTION_HEIGHT } from '../sizes.ts';
import { newPlatform } from './course.ts';
import type { JumperTick, Platform, State } from './state.ts';

/** Pixels of the Moon that are below its surface. It is placed while all of them are out of view. */
const MOON_DEPTH = 320;

/** With enough rice cakes, and high enough, the Moon covers the next landing. The course itself does not change. */
export function updateMoon(state: State, floor: Platform | undefined, { now, tuning, emit }: JumperTick): void {
  if (state.moon === 'far' && state.cakes >= tuning.moonCakes) {
    const section = Math.ceil((MOON_DEPTH - state.camera.y) / SECTION_HEIGHT);
    if (section < tuning.moonFlight) return;
    state.platforms.push(newPlatform('moon', 0, -section * SECTION_HEIGHT - 2, SCREEN.width));
    state.moon = 'near';
    emit('moonCame', state.rabbit);
  } else if (state.moon === 'near' && floor?.kind === 'moon') {
    state.moon = 'reached';
    state.moonAt = now;
    state.hearts = tuning.hearts;
    state.score += tuning.moonPoints;
    state.meteors.length = 0;
    state.meteorWaitTicks = tuning.meteorInterval;
    emit('moonReached', state.rabbit, tuning.moonPoints);
  } else if (state.moon === 'near' && !state.platforms.some((platform) => platform.kind === 'moon')) {
    // A spring can carry the rabbit right past it. Then it appears again, higher up.
    state.moon = 'far';
  }
}
