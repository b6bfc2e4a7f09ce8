import { clamp, colours, frameAt, sin, type Vector } from 'oraksil';
import type { SpriteOptions } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import { isFlying } from '../crane.ts';
import type { Crane, State } from '../state.ts';
import type { ShooterScreen } from './screen.ts';

/** Where the shadow of something in the air falls on the sea. */
const SHADOW = { x: 22, y: 38 };

/** Draws a sprite by its centre, with its shadow far below. */
export function drawAloft(screen: ShooterScreen, sprite: Sprite, at: Vector, options: SpriteOptions<never> = {}): void {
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

/** How white something is from being shot. Steady fire holds it steady, so that it never flickers. */
export function soreness(screen: ShooterScreen, struckAt: number): number {
  return screen.reducedMotion ? 0 : clamp((14 - (screen.tick - struckAt)) / 7, 0, 1);
}

export function drawEnemies(screen: ShooterScreen, { enemies }: State): void {
  for (const enemy of enemies) {
    if (enemy.delay > 0) continue;
    const isUpright = enemy.kind === 'lantern' || enemy.kind === 'gunboat';
    const frame = frameAt(screen.tick + enemy.shown, 4, enemy.kind === 'hornet' ? 8 : 16);
    const options = { frame, angle: isUpright ? 0 : enemy.heading };
    if (enemy.laden) screen.sprite('glow', enemy, { anchor: 'centre', blend: 'add', tint: colours.cyan, scale: 1.5 });
    drawAloft(screen, enemy.kind, enemy, options);
    const alpha = soreness(screen, enemy.struckAt) * (enemy.kind === 'gunboat' ? 0.16 : 0.4);
    if (alpha > 0) screen.sprite(enemy.kind, enemy, { ...options, anchor: 'centre', silhouette: colours.white, alpha });
  }
}

export function drawPickups(screen: ShooterScreen, { pickups, coins }: State): void {
  for (const pickup of pickups) {
    screen.sprite('glow', pickup, {
      anchor: 'centre',
      blend: 'add',
      tint: colours.cyan,
      scale: 1.15,
      alpha: 0.7 + sin(pickup.age * 5) * 0.3,
    });
    screen.sprite(pickup.kind, pickup, { anchor: 'centre' });
  }
  const frame = coins.serial.subarray(0, coins.count).map((serial) => frameAt(screen.tick + serial * 5, 4, 6));
  screen.swarm('coin', coins, { frame });
}

function drawCraneBody(screen: ShooterScreen, crane: Crane): void {
  if (!isFlying(crane)) return;
  for (const x of [-4, 4]) {
    screen.sprite('exhaust', crane, {
      anchor: 'centre',
      offset: { x: x - crane.bank * 4, y: 30 },
      frame: frameAt(screen.tick, 2, 4),
      alpha: 0.85,
    });
  }
  const scale = { x: 1 - Math.abs(crane.bank) * 0.16, y: 1 };
  drawAloft(screen, 'crane', crane, {
    frame: frameAt(screen.tick, 4, 9),
    scale,
    angle: crane.bank * 7,
    ...(crane.doomed > 0 && { silhouette: colours.neon }),
  });
}

export function drawCrane(screen: ShooterScreen, { crane, shots, wave }: State): void {
  screen.swarm('feather', shots, { facing: true, alpha: 0.7 });
  if (wave) {
    const side = wave.age * screen.tuning.bombSpeed * 2;
    const alpha = Math.min(2 - (2 * wave.age) / screen.tuning.bombTicks, 0.8);
    for (const share of [1, 0.8, 0.55]) {
      screen.sprite('wave', wave, {
        anchor: 'centre',
        size: { width: side * share, height: side * share },
        blend: 'add',
        alpha: alpha * share,
      });
    }
    // The crane's spirit rises with the wave.
    screen.sprite('crane', wave, {
      anchor: 'centre',
      offset: { x: 0, y: -wave.age * 7 },
      scale: 2 + wave.age / 9,
      silhouette: colours.cyan,
      blend: 'add',
      alpha: alpha * 0.6,
    });
  }
  drawCraneBody(screen, crane);
  if (!isFlying(crane)) return;
  const centred = { anchor: 'centre', layer: 'effects' } as const;
  if (crane.reload >= screen.tuning.reload - 1)
    screen.sprite('spark', crane, { ...centred, offset: { x: 0, y: -28 }, tint: colours.cyan });
  if (crane.safeTicks > 0) screen.sprite('shield', crane, { ...centred, alpha: Math.min(crane.safeTicks / 45, 0.9) });
  if (!crane.focused) return;
  screen.sprite('focusRing', crane, { ...centred, angle: screen.reducedMotion ? 0 : screen.tick * 2, alpha: 0.8 });
  screen.sprite('hitbox', crane, { ...centred, layer: 'hud' });
}

export function drawGhost(screen: ShooterScreen, ghost: State, state: State): void {
  if (ghost.leg === state.leg) drawCraneBody(screen, ghost.crane);
}
