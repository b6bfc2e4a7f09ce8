import { centreOf, colours, frameAt, type Rect, rect, sin, type Vector } from 'oraksil';
import type { RacerScreen } from './screen.ts';

const SHADOW = { offset: { x: 5, y: 6 }, silhouette: colours.ink, alpha: 0.5, layer: 'lamplight' } as const;

/** Traffic is a little dimmer than the taxi. */
const TRAFFIC_TINT = 0xdcdce8;
/** The taxi alone has a white rim, so that it is found first, even without colour. */
const RIM = [
  { x: -2, y: 0 },
  { x: 2, y: 0 },
  { x: 0, y: -2 },
  { x: 0, y: 2 },
];

/** A point on a car that is turned a little, measured from its centre. */
export function pointOn(car: Rect, angle: number, across: number, along: number): Vector {
  const { x, y } = centreOf(car);
  return { x: x + across - along * sin(angle), y: y + along + across * sin(angle) };
}

function drawLights(screen: RacerScreen, car: Rect, angle: number, headlight: number, tailLightSize: number): void {
  const light = { follows: car, blend: 'add' } as const;
  const nose = pointOn(car, angle, 0, 6 - car.height / 2);
  screen.sprite('beam', nose, {
    ...light,
    layer: 'lamplight',
    anchor: 'bottom',
    angle,
    tint: colours.cream,
    alpha: headlight * 0.5,
    scale: { x: car.width / 40, y: 0.4 + headlight },
  });
  for (const side of [-1, 1]) {
    const at = pointOn(car, angle, side * (car.width / 2 - 7), car.height / 2 - 5);
    screen.sprite('glow', at, { ...light, anchor: 'centre', tint: colours.neon, alpha: 0.75, scale: tailLightSize });
  }
}

function drawSmoke(screen: RacerScreen, car: Rect): void {
  for (let puff = 0; puff < 4; puff++) {
    const age = (screen.tick + puff * 8) % 32;
    const at = pointOn(car, 0, sin(puff * 100 + age * 8) * 8, 14 - car.height / 2 + age * 2);
    screen.sprite('smoke', at, { follows: car, anchor: 'centre', frame: age / 8, alpha: 0.8 });
  }
}

/** Degrees. Half of the models lean each way. */
export function wreckAngle(model: number): number {
  return model % 2 ? 12 : -12;
}

export function drawCar(
  screen: RacerScreen,
  car: Rect & { model: number },
  isWrecked: boolean,
  angle: number = isWrecked ? wreckAngle(car.model) : 0,
): void {
  if (car.y + car.height < 0) return;
  const look = { follows: car, anchor: 'centre', frame: car.model, angle } as const;
  screen.sprite('cars', centreOf(car), { ...look, ...SHADOW });
  screen.sprite('cars', centreOf(car), { ...look, tint: isWrecked ? colours.steel : TRAFFIC_TINT });
  if (isWrecked) drawSmoke(screen, car);
  else drawLights(screen, car, angle, 0.4, 0.6);
}

/** How the taxi is being driven. */
interface Driving {
  /** Degrees, clockwise. */
  angle: number;
  /** Pixels of road a tick. */
  speed: number;
  isAccelerating: boolean;
  isBraking: boolean;
  isSkidding?: boolean;
}

/** Tyre marks under braking or in a skid, and streaks of tail light at speed. */
function drawTrails(screen: RacerScreen, taxi: Rect & { vx: number }, driving: Driving): void {
  const { angle, speed } = driving;
  for (const side of [-1, 1]) {
    const { x, y } = pointOn(taxi, angle, side * 13, taxi.height / 2 - 6);
    for (let step = 0; step < 6; step++) {
      const mark = rect(x - 2 - taxi.vx * step, y + step * speed, 4, speed);
      const fade = { follows: taxi, layer: 'lamplight', alpha: 0.6 - step * 0.1 } as const;
      if (driving.isBraking || driving.isSkidding) screen.rect(mark, colours.ink, fade);
      else if (driving.isAccelerating) screen.rect(mark, colours.neon, { ...fade, blend: 'add' });
    }
  }
}

export function drawTaxi(screen: RacerScreen, taxi: Rect & { vx: number }, driving: Driving): void {
  const look = { follows: taxi, anchor: 'centre', angle: driving.angle } as const;
  screen.sprite('taxi', centreOf(taxi), { ...look, ...SHADOW });
  drawTrails(screen, taxi, driving);
  for (const offset of RIM) screen.sprite('taxi', centreOf(taxi), { ...look, offset, silhouette: colours.white });
  screen.sprite('taxi', centreOf(taxi), look);
  drawLights(screen, taxi, driving.angle, 1, driving.isBraking ? 1.4 : 0.7);
}

/** The sign that shows that the taxi is free. */
export function drawRoofLight(screen: RacerScreen, taxi: Rect, angle: number): void {
  const look = { follows: taxi, anchor: 'centre', angle, blend: 'add', tint: colours.yellow } as const;
  screen.sprite('glow', centreOf(taxi), { ...look, alpha: 0.45 + frameAt(screen.tick, 2, 40) * 0.1 });
}

/** Degrees that the taxi has spun since its last crash: fast at first, and then slower. */
export function spinAngle(screen: RacerScreen<'endingTicks'>, endingTicksLeft: number): number {
  const left = endingTicksLeft / screen.tuning.endingTicks;
  return (screen.reducedMotion ? 30 : 400) * (1 - left * left * left);
}

export function drawWreckedTaxi(screen: RacerScreen, taxi: Rect, angle: number): void {
  const look = { follows: taxi, anchor: 'centre', angle } as const;
  screen.sprite('taxi', centreOf(taxi), { ...look, ...SHADOW });
  screen.sprite('taxi', centreOf(taxi), { ...look, tint: colours.tan });
  drawSmoke(screen, taxi);
}
