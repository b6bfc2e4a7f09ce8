import { clamp, frameAt, type Vector } from 'oraksil';
import type { Body } from 'oraksil/parts';
import { PIXEL, type Sprite } from '../art/index.ts';
import type { RunnerScreen } from './screen.ts';

const OUTLINE_OFFSETS: readonly Vector[] = [
  { x: -PIXEL, y: 0 },
  { x: PIXEL, y: 0 },
  { x: 0, y: -PIXEL },
];

/** A shadow is smaller the higher its owner is. There is none over a pit, where `groundY` is infinite. */
export function drawShadow(
  screen: RunnerScreen,
  { x, y, vx }: Vector & { vx: number },
  groundY: number,
  width: number,
): void {
  if (groundY < y || !Number.isFinite(groundY)) return;
  const scale = { x: width * clamp(1 - (groundY - y) / 400, 0.4, 1), y: 1 };
  screen.sprite('shadow', { x, y: groundY + 4 }, { anchor: 'centre', scale, alpha: 0.35, drift: { x: vx, y: 0 } });
}

export function movingPose(child: Body): Sprite {
  if (!child.grounded) return child.vy < 2 ? 'rising' : 'falling';
  return child.vx === 0 ? 'standing' : 'running';
}

interface ChildStyle {
  pose: Sprite;
  /** The tick of her own run. */
  now: number;
  /** Pixels a tick. Above 9 she kicks up dust. */
  speed: number;
  /** 1 is right, the default, and -1 is left. */
  facing?: number;
  /** Pixels by which she is drawn higher. */
  hop?: number;
  /** The colour of an outline and a halo, by which she is found at once. */
  outline?: number | undefined;
}

export function drawChild(screen: RunnerScreen, child: Body & { landedTick: number }, style: ChildStyle): void {
  const { pose, now, speed, facing = 1, hop = 0, outline } = style;
  // She is squashed just after a landing, and stretched while she rises fast.
  const squash = child.grounded
    ? 0.22 * Math.max(0, 1 - (now - child.landedTick) / 6)
    : Math.min(0, child.vy + 11) * 0.02;
  const options = {
    anchor: 'bottom',
    frame: pose === 'running' ? Math.floor((child.x * facing) / 24) : frameAt(now, 2, 30),
    flipX: facing < 0,
    scale: { x: 1 + squash, y: 1 - squash },
    angle: pose === 'hurt' ? 22 * facing : 0,
  } as const;
  if (outline !== undefined) {
    const offset = { x: 0, y: -child.height / 2 - hop };
    screen.sprite('halo', child, { anchor: 'centre', offset, tint: outline, alpha: 0.4, blend: 'add' });
    for (const { x, y } of OUTLINE_OFFSETS) {
      screen.sprite(pose, child, { ...options, offset: { x, y: y + PIXEL - hop }, silhouette: outline });
    }
  }
  screen.sprite(pose, child, { ...options, offset: { x: 0, y: PIXEL - hop } });
  if (pose === 'sliding' || (pose === 'running' && speed > 9)) {
    const age = now % 10;
    const offset = { x: -20 - age * speed * 0.7, y: -6 - age };
    screen.sprite('dust', child, { anchor: 'centre', offset, frame: age / 2, alpha: 0.7 });
  }
}
