import { centreOf, wrap } from 'oraksil';
import type { JumperTick, JumperTuning, Platform, State } from './state.ts';

/** Pixels a tick. */
const PLATFORM_SPEED = 1.25;

/** A blinking platform is there for the first `BLINK_ON` ticks of every `BLINK_CYCLE`. */
export const BLINK_CYCLE = 210;
export const BLINK_ON = 150;

/** Ticks for which a spring shakes. */
const SHAKE_TICKS = 16;

/** The offset, from `-range` to `range`, of something that has gone `travelled` pixels back and forth. */
export function pingPong(travelled: number, range: number): number {
  return Math.abs(wrap(travelled, 4 * range) - 2 * range) - range;
}

export function blinkAge(platform: Platform, now: number): number {
  return (now + platform.phase) % BLINK_CYCLE;
}

/** Brings a platform to tick `now`. Moving and blinking depend only on the clock, however the run is played. */
export function movePlatform(platform: Platform, now: number, tuning: JumperTuning): void {
  if (platform.kind === 'moving') {
    const x = platform.origin + pingPong((now + platform.phase) * PLATFORM_SPEED, platform.range);
    platform.vx = x - platform.x;
    platform.x = x;
  } else if (platform.kind === 'blinking') {
    platform.isPresent = blinkAge(platform, now) < BLINK_ON;
  } else if (platform.ticksSinceTriggered > 0) {
    // A crumbled platform comes back, or a rabbit that dropped below it could never go on.
    const cycle = platform.kind === 'spring' ? SHAKE_TICKS : tuning.crumbleTicks + tuning.mendTicks;
    platform.ticksSinceTriggered = platform.ticksSinceTriggered < cycle ? platform.ticksSinceTriggered + 1 : 0;
    platform.isPresent = platform.kind === 'spring' || platform.ticksSinceTriggered <= tuning.crumbleTicks;
  }
}

/** Starts a platform crumbling or shaking, and says whether this step did. */
export function triggerPlatform(platform: Platform | undefined): boolean {
  const canTrigger = platform?.kind === 'crumbling' || platform?.kind === 'spring';
  if (!canTrigger || platform.ticksSinceTriggered > 0) return false;
  platform.ticksSinceTriggered = 1;
  return true;
}

export function movePlatforms(state: State, { now, tuning, emit }: JumperTick): void {
  for (const platform of state.platforms) {
    movePlatform(platform, now, tuning);
    const hasCrumbled = platform.kind === 'crumbling' && platform.ticksSinceTriggered === tuning.crumbleTicks + 1;
    if (hasCrumbled) emit('crumbled', centreOf(platform));
  }
}

export function stepOnPlatform(floor: Platform | undefined, { emit }: JumperTick): void {
  if (triggerPlatform(floor) && floor?.kind === 'crumbling') emit('cracked', centreOf(floor));
}

export function scorePassedPlatforms(state: State, { tuning }: JumperTick): void {
  for (const platform of state.platforms) {
    if (platform.isPassed || state.rabbit.y > platform.y) continue;
    platform.isPassed = true;
    state.score += tuning.platformPoints;
  }
}
