import { bearing, colours, frameAt, rect, sin, type Vector } from 'oraksil';
import { drawBar } from 'oraksil/browser';
import type { Mover } from 'oraksil/parts';
import type { Sprite } from '../art/index.ts';
import type { ShooterScreen } from './screen.ts';
import { drawWithShadow, hitFlash } from './sprites.ts';

const TURRET_FRAMES = { aimed: 0, fan: 1, ring: 2, wreck: 3 };

/** The wheel of light behind a boss that is fighting. It grows in the first ticks of the fight. */
export function drawHalo(screen: ShooterScreen, boss: Vector, ticks: number, fullScale: number): void {
  const scale = Math.min(ticks / 20, 1) * fullScale;
  const angle = screen.reducedMotion ? 0 : screen.tick / 3;
  screen.sprite('halo', boss, { anchor: 'centre', layer: 'sky', tint: colours.amber, alpha: 0.22, scale, angle });
}

/** It flashes white when it is shot. As `sunk` goes from 0 to 1, it glows orange instead. */
export function drawHull(screen: ShooterScreen, sprite: Sprite, boss: Mover & { hitAt: number }, sunk: number): void {
  const options = { frame: frameAt(screen.tick, 4, 16), angle: boss.heading };
  const alpha = sunk > 0 ? sunk * 0.8 : hitFlash(screen, boss.hitAt) * 0.1;
  const silhouette = sunk > 0 ? colours.orange : colours.white;
  for (const part of sprite === 'turtle' ? (['flippers', sprite] as const) : [sprite]) {
    drawWithShadow(screen, part, boss, options);
    if (alpha > 0) screen.sprite(part, boss, { ...options, anchor: 'centre', silhouette, alpha });
  }
}

export function drawMuzzleGlow(screen: ShooterScreen, boss: Vector, at: Vector): void {
  const alpha = 0.5 + sin(screen.tick * 4) * 0.2;
  screen.sprite('glow', at, { anchor: 'centre', follows: boss, blend: 'add', tint: colours.orange, alpha });
}

interface TurretLook {
  readonly kind: 'aimed' | 'fan' | 'ring';
  readonly at: Vector;
  /** The share of its hit points that is left, from 0 to 1. */
  readonly share: number;
  /** The tick on which it was last shot. */
  readonly hitAt: number;
}

export function drawTurret(screen: ShooterScreen, boss: Mover, crane: Vector, turret: TurretLook): void {
  const { kind, at, share, hitAt } = turret;
  const angles = { aimed: bearing(at, crane) - 90, fan: boss.heading, ring: screen.tick * Math.sign(at.x - boss.x) };
  const options = { anchor: 'centre', follows: boss, frame: TURRET_FRAMES[kind], angle: angles[kind] } as const;
  screen.sprite('turret', at, options);
  const alpha = hitFlash(screen, hitAt) * 0.3;
  if (alpha > 0) screen.sprite('turret', at, { ...options, silhouette: colours.white, alpha });
  if (share < 1) drawBar(screen, rect(at.x - 16, at.y - 28, 32, 8), share, colours.lime, { border: 2, follows: boss });
}

/** A destroyed turret. `index` makes each one smoke at a different time. */
export function drawWreck(screen: ShooterScreen, boss: Vector, at: Vector, index: number): void {
  const common = { anchor: 'centre', follows: boss } as const;
  screen.sprite('turret', at, { ...common, frame: TURRET_FRAMES.wreck });
  for (const puff of [0, 1]) {
    const age = (screen.tick + index * 11 + puff * 20) % 40;
    const offset = { x: age / 4, y: -6 - age };
    screen.sprite('puff', at, { ...common, offset, frame: 4 + Math.floor(age / 14), scale: 0.5, alpha: 0.8 });
  }
}
