import { atan2, centreOf, colours, frameAt, type Rect, rect, sin, type Vector } from 'oraksil';
import { isOnScreen } from '../road.ts';
import type { Car, State, Taxi } from '../state.ts';
import { xAt } from '../traffic.ts';
import { isBlinkOn, type RacerScreen } from './screen.ts';

const SHADOW = { offset: { x: 5, y: 6 }, silhouette: colours.ink, alpha: 0.5, layer: 'lamplight' } as const;

/** A point on a car that is turned a little, given from its middle. */
function pointOn(car: Rect, angle: number, across: number, along: number): Vector {
  const { x, y } = centreOf(car);
  return { x: x + across - along * sin(angle), y: y + along + across * sin(angle) };
}

function drawLamps(screen: RacerScreen, car: Rect, angle: number, beam: number, tail: number): void {
  const light = { follows: car, blend: 'add' } as const;
  const nose = pointOn(car, angle, 0, 6 - car.height / 2);
  screen.sprite('beam', nose, {
    ...light,
    layer: 'lamplight',
    anchor: 'bottom',
    angle,
    tint: colours.cream,
    alpha: beam * 0.5,
    scale: { x: car.width / 40, y: 0.4 + beam },
  });
  for (const side of [-1, 1]) {
    const at = pointOn(car, angle, side * (car.width / 2 - 7), car.height / 2 - 5);
    screen.sprite('glow', at, { ...light, anchor: 'centre', tint: colours.neon, alpha: 0.75, scale: tail });
  }
}

function drawSignal(screen: RacerScreen, car: Car, angle: number): void {
  if (car.signal === 'none') return;
  // The arrow stays, so the way is never told by a blink alone.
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

function drawSmoke(screen: RacerScreen, car: Rect): void {
  for (let puff = 0; puff < 4; puff++) {
    const age = (screen.tick + puff * 8) % 32;
    const at = pointOn(car, 0, sin(puff * 100 + age * 8) * 8, 14 - car.height / 2 + age * 2);
    screen.sprite('smoke', at, { follows: car, anchor: 'centre', frame: age / 8, alpha: 0.8 });
  }
}

export function drawCar(screen: RacerScreen, car: Car): void {
  if (car.y + car.height < 0) return;
  const lowerEdge = car.y + car.height;
  const isWrecked = car.fate === 'wrecked';
  const angle = isWrecked ? (car.model % 2 ? 12 : -12) : atan2(xAt(car, lowerEdge + 8) - xAt(car, lowerEdge), 24);
  const look = { follows: car, anchor: 'centre', frame: car.model, angle } as const;
  screen.sprite('cars', centreOf(car), { ...look, ...SHADOW });
  screen.sprite('cars', centreOf(car), { ...look, tint: isWrecked ? colours.steel : colours.white });
  if (isWrecked) drawSmoke(screen, car);
  else drawLamps(screen, car, angle, 0.4, 0.6);
  drawSignal(screen, car, angle);
}

function angleOf(screen: RacerScreen, { taxi, lives, ending }: State): number {
  if (lives > 0) return taxi.vx * 1.3 + sin(taxi.skidTicks * 28) * taxi.skidTicks * 0.7;
  const left = ending / screen.tuning.endingTicks;
  return (screen.reducedMotion ? 30 : 400) * (1 - left * left * left);
}

/** Tyre marks under braking or in a skid, and streaks of tail light at speed. */
function drawTrails(screen: RacerScreen, taxi: Taxi, angle: number): void {
  const isSliding = taxi.skidTicks > 0 || taxi.pedal === 'brake';
  for (const side of [-1, 1]) {
    const { x, y } = pointOn(taxi, angle, side * 13, taxi.height / 2 - 6);
    for (let step = 0; step < 6; step++) {
      const mark = rect(x - 2 - taxi.vx * step, y + step * taxi.speed, 4, taxi.speed);
      const fade = { follows: taxi, layer: 'lamplight', alpha: 0.6 - step * 0.1 } as const;
      if (isSliding) screen.rect(mark, colours.ink, fade);
      else if (taxi.pedal === 'throttle') screen.rect(mark, colours.neon, { ...fade, blend: 'add' });
    }
  }
}

export function drawTaxi(screen: RacerScreen, state: State): void {
  const { taxi } = state;
  const angle = angleOf(screen, state);
  const look = { follows: taxi, anchor: 'centre', angle } as const;
  screen.sprite('taxi', centreOf(taxi), { ...look, ...SHADOW });
  if (state.lives === 0) {
    screen.sprite('taxi', centreOf(taxi), { ...look, tint: colours.tan });
    drawSmoke(screen, taxi);
    return;
  }
  drawTrails(screen, taxi, angle);
  if (taxi.safeTicks > 0) {
    const alpha = Math.min(taxi.safeTicks / 40, 0.9);
    screen.sprite('taxi', centreOf(taxi), { ...look, silhouette: colours.cyan, scale: { x: 1.25, y: 1.1 }, alpha });
  }
  screen.sprite('taxi', centreOf(taxi), look);
  drawLamps(screen, taxi, angle, 1, taxi.pedal === 'brake' ? 1.4 : 0.7);
  const roofLight = {
    ...look,
    blend: 'add',
    tint: colours.yellow,
    alpha: 0.45 + frameAt(screen.tick, 2, 40) * 0.1,
  } as const;
  if (!taxi.hasPassenger) screen.sprite('glow', centreOf(taxi), roofLight);
}

/** The other taxi, as far up or down the screen as it is ahead or behind. Classic's road keeps pace with both. */
export function drawGhost(screen: RacerScreen, ghost: State, state: State): void {
  const lead = screen.conditions.mode === 'arcade' ? ghost.odometer - state.odometer : 0;
  const box = { ...ghost.taxi, y: ghost.taxi.y - lead };
  if (!isOnScreen(box)) return;
  const drift = { x: 0, y: lead === 0 ? 0 : state.taxi.speed - ghost.taxi.speed };
  screen.sprite('taxi', centreOf(box), { follows: ghost.taxi, drift, anchor: 'centre', angle: angleOf(screen, ghost) });
}
