import { atan2, clamp, colours, frameAt, sin, type Vector } from 'oraksil';
import type { Body } from 'oraksil/parts';
import { PIXEL, type Pose } from '../poses.ts';
import { SCREEN } from '../sizes.ts';
import type { JumperScreen } from './screen.ts';

/** The part of either mode's state that the rabbit is drawn from. */
interface RabbitState {
  readonly rabbit: Body & { pose: Pose; landedAt: number; safeTicks: number };
  readonly clock: number;
  readonly hearts: number;
  readonly endingTicks: number;
}

export function drawGlow(screen: JumperScreen, at: Vector, tint: number, scale = 1): void {
  screen.sprite('glow', at, { anchor: 'centre', tint, blend: 'add', alpha: 0.8, scale });
}

/** Squash and stretch: the rabbit is flat just after it lands, and long when it rises fast. */
function scaleOf({ rabbit, clock }: RabbitState): Vector {
  const stretch = rabbit.grounded
    ? -0.28 * Math.max(0, 1 - (clock - rabbit.landedAt) / 7)
    : clamp(-rabbit.vy - 10, 0, 12) * 0.018;
  return { x: 1 - stretch, y: 1 + stretch };
}

/** How far from its x the rabbit is drawn. While it wraps round, it shows at both sides. */
export function wrapOffsets(screen: JumperScreen<'wrapMargin'>, rabbit: Vector): number[] {
  const worldWidth = SCREEN.width + 2 * screen.tuning.wrapMargin;
  return [-worldWidth, 0, worldWidth].filter((x) => Math.abs(rabbit.x + x - SCREEN.width / 2) <= SCREEN.width / 2 + 32);
}

export function drawRabbit(screen: JumperScreen<'wrapMargin' | 'safeTicks'>, state: RabbitState): void {
  const { rabbit } = state;
  const isSafe = rabbit.safeTicks > 0;
  const alpha = isSafe ? 0.6 + (screen.reducedMotion ? 0 : 0.3 * sin(rabbit.safeTicks * 15)) : 1;
  const tint = isSafe && rabbit.safeTicks > screen.tuning.safeTicks - 14 ? colours.pink : colours.white;
  for (const x of wrapOffsets(screen, rabbit)) {
    if (state.hearts === 0) {
      screen.sprite('dazed', rabbit, { anchor: 'centre', offset: { x, y: -22 }, angle: state.endingTicks * 9 });
      continue;
    }
    const look = { anchor: 'bottom', scale: scaleOf(state) } as const;
    screen.sprite(rabbit.pose, rabbit, { ...look, offset: { x: x + 3, y: 5 }, silhouette: colours.ink, alpha: 0.3 });
    screen.sprite(rabbit.pose, rabbit, { ...look, offset: { x, y: PIXEL }, alpha, tint });
  }
}

export function drawMeteor(screen: JumperScreen, meteor: Vector & { vx: number; vy: number }, isSlow = false): void {
  drawGlow(screen, meteor, isSlow ? colours.blue : colours.orange, 1.2);
  screen.sprite('meteorTail', meteor, {
    anchor: { x: 0.5, y: 0.76 },
    frame: frameAt(screen.tick, 3, isSlow ? 10 : 4),
    angle: atan2(meteor.vy, meteor.vx) - 90,
    scale: { x: 1, y: isSlow ? 0.7 : 1 },
  });
  screen.sprite('meteor', meteor, { anchor: 'centre' });
}

/** A carrot, with a faint copy behind it as a trail. */
export function drawBullet(screen: JumperScreen, bullet: Vector, vx = 0): void {
  screen.sprite('carrot', bullet, { anchor: 'centre', offset: { x: -vx, y: 14 }, alpha: 0.25 });
  screen.sprite('carrot', bullet, { anchor: 'centre' });
}
