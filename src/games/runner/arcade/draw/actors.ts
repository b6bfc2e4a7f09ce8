import { clamp, colours, frameAt, lerp, sin, type Vector } from 'oraksil';
import { PIXEL, type Sprite } from '../../art/index.ts';
import { drawChild, drawShadow, movingPose } from '../../draw/child.ts';
import { SCREEN } from '../../sizes.ts';
import { columnAt, isPit } from '../columns.ts';
import { hasFallenAway } from '../ledges.ts';
import type { State } from '../state.ts';
import type { ArcadeScreen } from './screen.ts';

/** Ticks of a stumble for which she is seen to trip. */
const TRIP_TICKS = 18;

/** The y of what a shadow at x falls on. It is infinite where there is nothing. */
function shadowY(screen: ArcadeScreen, { land, now }: State, x: number): number {
  const column = columnAt(land, x);
  if (!column || isPit(column) || hasFallenAway(column, now, screen.tuning)) return Number.POSITIVE_INFINITY;
  return column.y;
}

function poseOf({ child, phase }: State, stumbleTicks: number): Sprite {
  if (phase === 'caught' || child.stumbleTicksLeft > Math.max(0, stumbleTicks - TRIP_TICKS)) return 'hurt';
  return child.sliding ? 'sliding' : movingPose(child);
}

export function drawPlayer(screen: ArcadeScreen, state: State, outline?: number): void {
  const { child, now } = state;
  drawShadow(screen, child, shadowY(screen, state, child.x), child.sliding ? 1.4 : 0.8);
  drawChild(screen, child, { pose: poseOf(state, screen.tuning.stumbleTicks), now, speed: child.speed, outline });
}

export function drawTiger(screen: ArcadeScreen, state: State): void {
  const { tiger, child, phase, endingTicks } = state;
  const isStill = tiger.vy === 0 && (tiger.eatingTicksLeft > 0 || (phase !== 'running' && endingTicks > 30));
  const pounce = phase === 'caught' ? sin(Math.min(endingTicks, 30) * 6) * 60 : 0;
  const gallop = frameAt(screen.tick, 6, child.isAtWall ? 6 : 4);
  const middle = { x: tiger.x - 80, y: tiger.y, vx: child.vx };
  drawShadow(screen, middle, shadowY(screen, state, middle.x), 3);
  screen.sprite(isStill ? 'sitting' : 'galloping', tiger, {
    anchor: { x: 0.55, y: 0.97 },
    offset: { x: lerp(-80, -40, phase === 'caught' ? Math.min(1, endingTicks / 30) : 0), y: -pounce },
    frame: isStill ? frameAt(screen.tick, 2, 12) : tiger.vy === 0 && pounce === 0 ? gallop : 0,
    angle: clamp(tiger.vy * 1.2, -16, 16),
  });
}

export function drawPickups(screen: ArcadeScreen, state: State, camera: Vector): void {
  for (const pickup of state.pickups) {
    if (pickup.x < camera.x - 40 || pickup.x > camera.x + screen.width + 40) continue;
    const offset = { x: 0, y: PIXEL * Math.round(1.4 * sin((screen.tick * 5 + pickup.x) % 360)) };
    if (pickup.kind !== 'persimmon') {
      screen.sprite('sun', pickup, { anchor: 'centre', scale: 0.5, tint: colours.yellow, alpha: 0.25, blend: 'add' });
    }
    screen.sprite(pickup.kind, pickup, { anchor: 'centre', offset, frame: frameAt(screen.tick, 2, 20) });
  }
  if (state.tossed) screen.sprite('cake', state.tossed, { anchor: 'centre', angle: state.tossed.age * -24 });
}

export function drawGhost(screen: ArcadeScreen, ghost: State, state: State): void {
  screen.layer('ghost');
  if (Math.abs(ghost.child.x - state.child.x) < SCREEN.width) drawPlayer(screen, ghost);
}
