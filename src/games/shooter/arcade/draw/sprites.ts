import { colours, frameAt, sin } from 'oraksil';
import type { ShooterScreen } from '../../draw/screen.ts';
import {
  drawCraneBody,
  drawFeathers,
  drawMuzzleFlash,
  drawShield,
  drawWithShadow,
  hitFlash,
} from '../../draw/sprites.ts';
import { isFlying } from '../crane.ts';
import type { ArcadeTuning, Crane, Shockwave, State } from '../state.ts';

/** Each player's pictures and colour. Cool colours are the players', and warm ones hurt. */
const LIVERIES = [
  { body: 'crane', feather: 'feather', icon: 'lifeIcon', colour: colours.cyan },
  { body: 'jadeCrane', feather: 'jadeFeather', icon: 'jadeIcon', colour: colours.lime },
] as const;

export function liveryOf(player: number): (typeof LIVERIES)[number] {
  return LIVERIES[player] ?? LIVERIES[0];
}

export function drawEnemies(screen: ShooterScreen, { enemies }: State): void {
  for (const enemy of enemies) {
    if (enemy.delay > 0) continue;
    const isUpright = enemy.kind === 'lantern' || enemy.kind === 'gunboat';
    const frame = frameAt(screen.tick + enemy.ticksOnScreen, 4, enemy.kind === 'hornet' ? 8 : 16);
    const options = { frame, angle: isUpright ? 0 : enemy.heading };
    if (enemy.carriesPowerUp)
      screen.sprite('glow', enemy, { anchor: 'centre', blend: 'add', tint: colours.cyan, scale: 1.5 });
    drawWithShadow(screen, enemy.kind, enemy, options);
    const alpha = hitFlash(screen, enemy.hitAt) * (enemy.kind === 'gunboat' ? 0.16 : 0.4);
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

function drawShockwave(screen: ShooterScreen<keyof ArcadeTuning>, shockwave: Shockwave, player: number): void {
  const { body, colour } = liveryOf(player);
  const { age } = shockwave;
  const side = age * screen.tuning.bombSpeed * 2;
  const alpha = Math.min(2 - (2 * age) / screen.tuning.bombTicks, 0.8);
  for (const share of [1, 0.8, 0.55]) {
    const size = { width: side * share, height: side * share };
    screen.sprite('shockwave', shockwave, { anchor: 'centre', size, blend: 'add', alpha: alpha * share });
  }
  // A large, faint crane rises from it.
  screen.sprite(body, shockwave, {
    anchor: 'centre',
    offset: { x: 0, y: -age * 7 },
    scale: 2 + age / 9,
    silhouette: colour,
    blend: 'add',
    alpha: alpha * 0.6,
  });
}

function drawCrane(screen: ShooterScreen<keyof ArcadeTuning>, crane: Crane): void {
  const { body, colour } = liveryOf(crane.player);
  screen.sprite('glow', crane, { anchor: 'centre', blend: 'add', tint: colour, scale: 1.7, alpha: 0.4 });
  drawCraneBody(screen, crane, crane.bank, crane.dyingTicks > 0, body);
  if (crane.reloadTicks >= screen.tuning.reload - 1) drawMuzzleFlash(screen, crane);
  if (crane.safeTicks > 0) drawShield(screen, crane, crane.safeTicks);
  if (!crane.focused) return;
  const angle = screen.reducedMotion ? 0 : screen.tick * 2;
  screen.sprite('focusRing', crane, { anchor: 'centre', layer: 'effects', angle, alpha: 0.8 });
  screen.sprite('hitbox', crane, { anchor: 'centre', layer: 'hud' });
}

export function drawCranes(screen: ShooterScreen<keyof ArcadeTuning>, { cranes }: State): void {
  for (const { player, shots, shockwave } of cranes) {
    drawFeathers(screen, shots, liveryOf(player).feather);
    if (shockwave) drawShockwave(screen, shockwave, player);
  }
  for (const crane of cranes.filter(isFlying)) drawCrane(screen, crane);
}

export function drawGhost(screen: ShooterScreen, { cranes, section }: State, state: State): void {
  if (section !== state.section) return;
  for (const crane of cranes.filter(isFlying))
    drawCraneBody(screen, crane, crane.bank, crane.dyingTicks > 0, liveryOf(crane.player).body);
}
