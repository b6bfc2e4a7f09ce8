import { atan2, clamp, colours, frameAt, sin, type Vector } from 'oraksil';
import { PIXEL } from '../art/index.ts';
import { GIFT_KINDS } from '../pickups.ts';
import { lapWidth } from '../rabbit.ts';
import { type Meteor, type Rabbit, SCREEN, type State } from '../state.ts';
import type { JumperScreen } from './screen.ts';

function drawGlow(screen: JumperScreen, at: Vector, tint: number, scale = 1): void {
  screen.sprite('glow', at, { anchor: 'centre', tint, blend: 'add', alpha: 0.8, scale });
}

/** Flat on landing, and long at speed. */
function squashOf(rabbit: Rabbit, clock: number): Vector {
  const stretch = rabbit.grounded
    ? -0.28 * Math.max(0, 1 - (clock - rabbit.landedAt) / 7)
    : clamp(-rabbit.vy - 10, 0, 12) * 0.018;
  return { x: 1 - stretch, y: 1 + stretch };
}

/** On the seam it is drawn at both sides. */
export function drawRabbit(screen: JumperScreen, { rabbit, clock, hearts, ending }: State): void {
  const lap = lapWidth(screen.tuning);
  const alpha =
    rabbit.safeTicks > 0 && hearts > 0 ? 0.6 + (screen.reducedMotion ? 0 : 0.3 * sin(rabbit.safeTicks * 15)) : 1;
  const isStruck = rabbit.safeTicks > 0 && rabbit.safeTicks > screen.tuning.safeTicks - 14;
  for (const x of [-lap, 0, lap]) {
    if (Math.abs(rabbit.x + x - SCREEN.width / 2) > SCREEN.width / 2 + 32) continue;
    if (hearts === 0) {
      screen.sprite('dazed', rabbit, { anchor: 'centre', offset: { x, y: -22 }, angle: ending * 9 });
      continue;
    }
    const look = { anchor: 'bottom', scale: squashOf(rabbit, clock) } as const;
    screen.sprite(rabbit.pose, rabbit, { ...look, offset: { x: x + 3, y: 5 }, silhouette: colours.ink, alpha: 0.3 });
    screen.sprite(rabbit.pose, rabbit, {
      ...look,
      offset: { x, y: PIXEL },
      alpha,
      tint: isStruck ? colours.pink : colours.white,
    });
    if (rabbit.shield) screen.sprite('bubble', rabbit, { anchor: 'centre', offset: { x, y: -20 }, alpha: 0.85 });
  }
}

export function drawPickups(screen: JumperScreen, { pickups }: State): void {
  for (const pickup of pickups) {
    const look = {
      anchor: 'centre',
      offset: { x: 0, y: PIXEL * Math.round(1.5 * sin(screen.tick * 4 + pickup.x)) },
    } as const;
    drawGlow(screen, pickup, pickup.kind === 'cake' ? colours.yellow : colours.cyan);
    if (pickup.kind === 'cake') screen.sprite('cake', pickup, look);
    else screen.sprite('gift', pickup, { ...look, frame: GIFT_KINDS.indexOf(pickup.kind) });
    const glint = frameAt(screen.tick + pickup.x, 12, 6);
    if (glint < 4) screen.sprite('sparkle', pickup, { frame: glint, offset: { x: -20, y: -20 } });
  }
}

export function drawEnemies(screen: JumperScreen, { enemies }: State): void {
  for (const enemy of enemies) {
    if (enemy.kind === 'wisp') drawGlow(screen, enemy, colours.blue, 1.3);
    const frame = frameAt(screen.tick + enemy.phase, 4, enemy.kind === 'toad' ? 20 : 6);
    const look = { anchor: 'centre', frame, flipX: enemy.vx > 0 } as const;
    const y = enemy.kind === 'wisp' ? -8 : 0;
    screen.sprite(enemy.kind, enemy, { ...look, offset: { x: 3, y: y + 3 }, silhouette: colours.ink, alpha: 0.3 });
    screen.sprite(enemy.kind, enemy, { ...look, offset: { x: 0, y } });
  }
}

/** A sign at the top, and dots along the way that it will come. */
function drawWarning(screen: JumperScreen, meteor: Meteor): void {
  const due = 1 - meteor.warning / screen.tuning.warningTicks;
  const along = (y: number): Vector => ({ x: (y * meteor.vx) / meteor.vy, y });
  for (let y = 116; y < SCREEN.height * Math.min(1, 0.3 + due); y += 22) {
    screen.sprite('sparkle', meteor, {
      frame: 1,
      anchor: 'centre',
      offset: along(y),
      silhouette: colours.amber,
      alpha: 1.1 - y / 700,
    });
  }
  screen.sprite('warning', meteor, { anchor: 'centre', offset: along(94), scale: 1 + Math.max(0, 0.6 - due * 4) });
}

export function drawMeteors(screen: JumperScreen, { meteors, slow }: State): void {
  for (const meteor of meteors) {
    if (meteor.warning > 0) {
      drawWarning(screen, meteor);
      continue;
    }
    drawGlow(screen, meteor, slow > 0 ? colours.blue : colours.orange, 1.2);
    screen.sprite('meteorTail', meteor, {
      anchor: { x: 0.5, y: 0.76 },
      frame: frameAt(screen.tick, 3, slow > 0 ? 10 : 4),
      angle: atan2(meteor.vy, meteor.vx) - 90,
      scale: { x: 1, y: slow > 0 ? 0.7 : 1 },
    });
    screen.sprite('meteor', meteor, { anchor: 'centre' });
  }
}

export function drawBullets(screen: JumperScreen, { bullets }: State): void {
  for (const bullet of bullets) {
    screen.sprite('carrot', bullet, { anchor: 'centre', offset: { x: -bullet.vx, y: 14 }, alpha: 0.25 });
    screen.sprite('carrot', bullet, { anchor: 'centre' });
  }
}

export function drawGhost(screen: JumperScreen, ghost: State, state: State): void {
  if (Math.abs(ghost.rabbit.y - state.rabbit.y) < SCREEN.height) drawRabbit(screen, ghost);
}
