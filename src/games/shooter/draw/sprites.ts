import { clamp, colours, frameAt, type Vector } from 'oraksil';
import type { SpriteOptions } from 'oraksil/browser';
import type { Swarm } from 'oraksil/parts';
import type { Sprite } from '../art/index.ts';
import { LOOKS } from '../sizes.ts';
import type { ShooterScreen } from './screen.ts';

/** The looks that turn to face the way they fly. */
const POINTED = [LOOKS.needle, LOOKS.petal, LOOKS.flame, LOOKS.arrow, LOOKS.seeker];
/** Where the shadow of something in the air falls on the sea. */
const SHADOW = { x: 22, y: 38 };

/** Draws a sprite by its centre, with its shadow far below. */
export function drawWithShadow(
  screen: ShooterScreen,
  sprite: Sprite,
  at: Vector,
  options: SpriteOptions<never> = {},
): void {
  screen.sprite(sprite, at, {
    ...options,
    anchor: 'centre',
    layer: 'shadows',
    offset: SHADOW,
    scale: 0.75,
    silhouette: colours.ink,
    alpha: 0.3,
  });
  screen.sprite(sprite, at, { ...options, anchor: 'centre' });
}

/** How white something is from being shot, from 0 to 1. Steady fire holds it steady, so that it never flickers. */
export function hitFlash(screen: ShooterScreen, hitAt: number): number {
  return screen.reducedMotion ? 0 : clamp((14 - (screen.tick - hitAt)) / 7, 0, 1);
}

/** `bank` is from -1, leaning left, to 1. */
export function drawCraneBody(
  screen: ShooterScreen,
  at: Vector,
  bank: number,
  isDying: boolean,
  sprite: Sprite = 'crane',
): void {
  for (const x of [-4, 4]) {
    const offset = { x: x - bank * 4, y: 30 };
    screen.sprite('exhaust', at, { anchor: 'centre', offset, frame: frameAt(screen.tick, 2, 4), alpha: 0.85 });
  }
  drawWithShadow(screen, sprite, at, {
    frame: frameAt(screen.tick, 4, 9),
    scale: { x: 1 - Math.abs(bank) * 0.16, y: 1 },
    angle: bank * 7,
    ...(isDying && { silhouette: colours.neon }),
  });
}

export function drawMuzzleFlash(screen: ShooterScreen, crane: Vector): void {
  screen.sprite('spark', crane, { anchor: 'centre', layer: 'effects', offset: { x: 0, y: -28 }, tint: colours.cyan });
}

/** It fades as the crane's protection runs out. */
export function drawShield(screen: ShooterScreen, crane: Vector, safeTicks: number): void {
  screen.sprite('shield', crane, { anchor: 'centre', layer: 'effects', alpha: Math.min(safeTicks / 45, 0.9) });
}

export function drawFeathers(screen: ShooterScreen, shots: Swarm, sprite: Sprite = 'feather'): void {
  screen.swarm(sprite, shots, { facing: true, alpha: 0.55 });
}

export function drawBullets(screen: ShooterScreen, bullets: Swarm): void {
  screen.swarm('bullet', bullets, { frame: bullets.look, facing: POINTED });
}
