import { atan2, centreOf, colours, sin } from 'oraksil';
import {
  drawCar,
  drawRoofLight,
  drawTaxi,
  drawWreckedTaxi,
  pointOn,
  spinAngle,
  wreckAngle,
} from '../../draw/vehicles.ts';
import { isOnScreen } from '../road.ts';
import type { Car, State } from '../state.ts';
import { xAt } from '../traffic.ts';
import { type ArcadeScreen, isBlinkOn } from './screen.ts';

function drawSignal(screen: ArcadeScreen, car: Car, angle: number): void {
  if (car.signal === 'none') return;
  // The arrow stays, so the direction is never shown by a blink alone.
  if (car.signal !== 'both') {
    const side = car.signal === 'left' ? -1 : 1;
    screen.sprite('indicator', pointOn(car, 0, side * (car.width / 2 + 14), 0), {
      follows: car,
      anchor: 'centre',
      flipX: side > 0,
    });
  }
  if (!isBlinkOn(screen)) return;
  for (const side of { left: [-1], right: [1], both: [-1, 1] }[car.signal]) {
    for (const end of [-1, 1]) {
      const at = pointOn(car, angle, side * (car.width / 2 - 4), end * (car.height / 2 - 7));
      screen.sprite('glow', at, { follows: car, anchor: 'centre', blend: 'add', tint: colours.amber });
    }
  }
}

export function drawTrafficCar(screen: ArcadeScreen, car: Car): void {
  const lowerEdge = car.y + car.height;
  if (lowerEdge < 0) return;
  const isWrecked = car.status === 'wrecked';
  const angle = isWrecked ? wreckAngle(car.model) : atan2(xAt(car, lowerEdge + 8) - xAt(car, lowerEdge), 24);
  drawCar(screen, car, isWrecked, angle);
  drawSignal(screen, car, angle);
}

function angleOf(screen: ArcadeScreen, { taxi, lives, endingTicksLeft }: State): number {
  if (lives === 0) return spinAngle(screen, endingTicksLeft);
  return taxi.vx * 1.3 + sin(taxi.skidTicks * 28) * taxi.skidTicks * 0.7;
}

export function drawPlayer(screen: ArcadeScreen, state: State): void {
  const { taxi } = state;
  const angle = angleOf(screen, state);
  if (state.lives === 0) {
    drawWreckedTaxi(screen, taxi, angle);
    return;
  }
  if (taxi.safeTicks > 0) {
    const shield = { silhouette: colours.cyan, scale: { x: 1.45, y: 1.18 }, alpha: Math.min(taxi.safeTicks / 40, 0.9) };
    screen.sprite('taxi', centreOf(taxi), { follows: taxi, anchor: 'centre', angle, ...shield });
  }
  drawTaxi(screen, taxi, {
    angle,
    speed: taxi.speed,
    isAccelerating: taxi.pedal === 'throttle',
    isBraking: taxi.pedal === 'brake',
    isSkidding: taxi.skidTicks > 0,
  });
  if (!taxi.hasPassenger) drawRoofLight(screen, taxi, angle);
}

/** The other taxi, as far up or down the screen as it is ahead or behind. */
export function drawGhost(screen: ArcadeScreen, ghost: State, state: State): void {
  const lead = ghost.odometer - state.odometer;
  const box = { ...ghost.taxi, y: ghost.taxi.y - lead };
  if (!isOnScreen(box)) return;
  const drift = { x: 0, y: lead === 0 ? 0 : state.taxi.speed - ghost.taxi.speed };
  screen.sprite('taxi', centreOf(box), { follows: ghost.taxi, drift, anchor: 'centre', angle: angleOf(screen, ghost) });
}
