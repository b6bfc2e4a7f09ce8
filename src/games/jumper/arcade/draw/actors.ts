import { atan2, colours, frameAt, hypot, sin, type Vector } from 'oraksil';
import { PIXEL } from '../../art/index.ts';
import { drawGlow, drawMeteor, drawRabbit, wrapOffsets } from '../../draw/actors.ts';
import { SCREEN } from '../../sizes.ts';
import { POWER_UP_KINDS } from '../pickups.ts';
import type { Meteor, State } from '../state.ts';
import type { ArcadeScreen } from './screen.ts';

/** Pixels: as wide as a meteor. */
const PATH_WIDTH = 26;
/** A red rim marks the toad and the magpie as hazards, and makes them stand out from the sky. */
const RIM = [
  { x: -PIXEL, y: 0 },
  { x: PIXEL, y: 0 },
  { x: 0, y: -PIXEL },
  { x: 0, y: PIXEL },
];

export function drawPlayer(screen: ArcadeScreen, state: State): void {
  const { rabbit } = state;
  drawRabbit(screen, state);
  if (!rabbit.hasShield || state.hearts === 0) return;
  for (const x of wrapOffsets(screen, rabbit)) {
    screen.sprite('bubble', rabbit, { anchor: 'centre', offset: { x, y: -20 }, alpha: 0.85 });
  }
}

export function drawPickups(screen: ArcadeScreen, { pickups }: State): void {
  for (const pickup of pickups) {
    const look = {
      anchor: 'centre',
      offset: { x: 0, y: PIXEL * Math.round(1.5 * sin(screen.tick * 4 + pickup.x)) },
    } as const;
    drawGlow(screen, pickup, pickup.kind === 'cake' ? colours.yellow : colours.cyan);
    if (pickup.kind === 'cake') screen.sprite('cake', pickup, look);
    else screen.sprite('powerUp', pickup, { ...look, frame: POWER_UP_KINDS.indexOf(pickup.kind) });
    const glint = frameAt(screen.tick + pickup.x, 12, 6);
    if (glint < 4) screen.sprite('sparkle', pickup, { frame: glint, offset: { x: -20, y: -20 } });
  }
}

export function drawEnemies(screen: ArcadeScreen, { enemies }: State): void {
  for (const enemy of enemies) {
    if (enemy.kind === 'wisp') drawGlow(screen, enemy, colours.blue, 1.3);
    const frame = frameAt(screen.tick + enemy.phase, 4, enemy.kind === 'toad' ? 20 : 6);
    const look = { anchor: 'centre', frame, flipX: enemy.vx > 0 } as const;
    const y = enemy.kind === 'wisp' ? -8 : 0;
    screen.sprite(enemy.kind, enemy, { ...look, offset: { x: 3, y: y + 3 }, silhouette: colours.ink, alpha: 0.3 });
    if (enemy.kind !== 'wisp')
      for (const offset of RIM) screen.sprite(enemy.kind, enemy, { ...look, offset, silhouette: colours.pink });
    screen.sprite(enemy.kind, enemy, { ...look, offset: { x: 0, y } });
  }
}

/** A sign at the top, and a red band with arrows along the path that the meteor will take. */
function drawWarning(screen: ArcadeScreen, meteor: Meteor): void {
  const due = 1 - meteor.warningTicksLeft / screen.tuning.warningTicks;
  const along = (y: number): Vector => ({ x: (y * meteor.vx) / meteor.vy, y });
  const angle = atan2(meteor.vy, meteor.vx) - 90;
  const length = (SCREEN.height + 40) * Math.min(1, 0.4 + 2 * due);
  // Under the rabbit and the enemies, so that it hides neither.
  const look = { layer: 'play', angle } as const;
  screen.sprite('path', meteor, {
    ...look,
    anchor: { x: 0.5, y: 0 },
    size: { width: PATH_WIDTH, height: hypot(along(length).x, length) },
    alpha: 0.5 + due / 2,
  });
  for (let y = 150; y < length; y += 70)
    screen.sprite('chevron', meteor, { ...look, anchor: 'centre', offset: along(y) });
  screen.sprite('warning', meteor, { anchor: 'centre', offset: along(94), scale: 1 + Math.max(0, 0.6 - due * 4) });
}

export function drawMeteors(screen: ArcadeScreen, { meteors, slowTicksLeft }: State): void {
  for (const meteor of meteors) {
    if (meteor.warningTicksLeft > 0) drawWarning(screen, meteor);
    else drawMeteor(screen, meteor, slowTicksLeft > 0);
  }
}

export function drawGhost(screen: ArcadeScreen, ghost: State, state: State): void {
  if (Math.abs(ghost.rabbit.y - state.rabbit.y) < SCREEN.height) drawPlayer(screen, ghost);
}
