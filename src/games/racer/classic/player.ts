import { centreOf, frameAt } from 'oraksil';
import type { RacerScreen } from '../draw/screen.ts';
import { drawRoofLight, drawTaxi, drawWreckedTaxi, spinAngle } from '../draw/vehicles.ts';
import type { State } from './rules.ts';

/** Ticks faint, and then as many solid. That is two blinks a second: more than three can cause seizures. */
const BLINK_TICKS = 15;

/** In degrees. The taxi turns a little as it steers, and spins after the last crash. */
export function angleOf(screen: RacerScreen<'endingTicks'>, state: State): number {
  return state.lives > 0 ? state.taxi.vx * 1.3 : spinAngle(screen, state.endingTicksLeft);
}

/** A protected taxi blinks. With reduced motion it stays faint instead. */
function isFaint(screen: RacerScreen, { protectionTicksLeft }: State): boolean {
  if (protectionTicksLeft === 0) return false;
  return screen.reducedMotion || frameAt(protectionTicksLeft - 1, 2, BLINK_TICKS) === 1;
}

export function drawPlayer(screen: RacerScreen<'endingTicks'>, state: State): void {
  const { taxi, road } = state;
  const angle = angleOf(screen, state);
  if (state.lives === 0) {
    drawWreckedTaxi(screen, taxi, angle);
  } else if (isFaint(screen, state)) {
    screen.sprite('taxi', centreOf(taxi), { follows: taxi, anchor: 'centre', angle, alpha: 0.45 });
  } else {
    drawTaxi(screen, taxi, { angle, speed: road.speed, isAccelerating: taxi.vy < 0, isBraking: taxi.vy > 0 });
    drawRoofLight(screen, taxi, angle);
  }
}
