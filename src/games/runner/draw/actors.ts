import { clamp, colours, frameAt, lerp, sin, type Vector } from 'oraksil';
import { PIXEL, type Sprite } from '../art/index.ts';
import { columnAt, isPit } from '../columns.ts';
import { hasFallenAway } from '../ledges.ts';
import { SCREEN, type State } from '../state.ts';
import type { RunnerScreen } from './screen.ts';

/** Ticks of a stumble for which she is seen to trip. */
const TRIP_TICKS = 18;

const RIM: readonly (readonly [x: number, y: number])[] = [
  [-PIXEL, 0],
  [PIXEL, 0],
  [0, -PIXEL],
];

/** On the ground under something, and smaller the higher it is. */
function drawShadow(screen: RunnerScreen, state: State, mover: Vector, behind: number, width: number): void {
  const x = mover.x - behind;
  const column = columnAt(state.land, x);
  if (!column || isPit(column) || column.y < mover.y || hasFallenAway(column, state.clock, screen.tuning)) return;
  const scale = { x: width * clamp(1 - (column.y - mover.y) / 400, 0.4, 1), y: 1 };
  screen.sprite(
    'shadow',
    { x, y: column.y + 4 },
    { anchor: 'centre', scale, alpha: 0.35, drift: { x: state.child.vx, y: 0 } },
  );
}

function poseOf({ child, fate }: State, stumbleTicks: number): Sprite {
  if (fate === 'spiked' || fate === 'caught' || child.stumble > stumbleTicks - TRIP_TICKS) return 'hurt';
  if (fate === 'home') return 'falling';
  if (child.sliding) return 'sliding';
  if (!child.grounded) return child.vy < 2 ? 'rising' : 'falling';
  return child.vx === 0 ? 'standing' : 'running';
}

export function drawChild(screen: RunnerScreen, state: State, rim = RIM): void {
  const { child, clock, fate, ending } = state;
  const pose = poseOf(state, screen.tuning.stumbleTicks);
  const squash = child.grounded
    ? 0.22 * Math.max(0, 1 - (clock - child.landedAt) / 6)
    : Math.min(0, child.vy + 11) * 0.02;
  const cheer = fate === 'home' ? Math.abs(sin(ending * 9)) * 30 : 0;
  drawShadow(screen, state, child, 0, child.sliding ? 1.4 : 0.8);
  const look = {
    anchor: 'bottom',
    frame: pose === 'running' ? Math.floor((child.x * child.facing) / 24) : frameAt(clock, 2, 30),
    flipX: child.facing < 0,
    scale: { x: 1 + squash, y: 1 - squash },
    angle: pose === 'hurt' ? 22 * child.facing : 0,
  } as const;
  // A rim of light keeps her dark hair from being lost against the woods.
  for (const [x, y] of rim) {
    const offset = { x, y: y + PIXEL - cheer };
    screen.sprite(pose, child, { ...look, offset, silhouette: child.stumble > 0 ? colours.red : colours.cream });
  }
  screen.sprite(pose, child, { ...look, offset: { x: 0, y: PIXEL - cheer } });
  if (pose === 'sliding' || (pose === 'running' && child.pace > 9)) {
    const age = clock % 10;
    const puff = { x: -20 - age * child.pace * 0.7, y: -6 - age };
    screen.sprite('dust', child, { anchor: 'centre', offset: puff, frame: age / 2, alpha: 0.7 });
  }
}

export function drawTiger(screen: RunnerScreen, state: State): void {
  const { tiger, child, fate, ending } = state;
  if (!tiger) return;
  const isStill = tiger.vy === 0 && (tiger.eating > 0 || (fate !== 'running' && ending > 30));
  const pounce = fate === 'caught' ? sin(Math.min(ending, 30) * 6) * 60 : 0;
  const gallop = frameAt(screen.tick, 6, child.stuck ? 6 : 4);
  drawShadow(screen, state, tiger, 80, 3);
  screen.sprite(isStill ? 'sitting' : 'galloping', tiger, {
    anchor: { x: 0.55, y: 0.97 },
    offset: { x: lerp(-80, -40, fate === 'caught' ? Math.min(1, ending / 30) : 0), y: -pounce },
    frame: isStill ? frameAt(screen.tick, 2, 12) : tiger.vy === 0 && pounce === 0 ? gallop : 0,
    angle: clamp(tiger.vy * 1.2, -16, 16),
  });
}

export function drawTreats(screen: RunnerScreen, state: State, camera: Vector): void {
  for (const treat of state.treats) {
    if (treat.x < camera.x - 40 || treat.x > camera.x + screen.width + 40) continue;
    const offset = { x: 0, y: PIXEL * Math.round(1.4 * sin((screen.tick * 5 + treat.x) % 360)) };
    if (treat.kind !== 'persimmon') {
      screen.sprite('sun', treat, { anchor: 'centre', scale: 0.5, tint: colours.yellow, alpha: 0.25, blend: 'add' });
    }
    screen.sprite(treat.kind, treat, { anchor: 'centre', offset, frame: frameAt(screen.tick, 2, 20) });
  }
  if (state.tossed) screen.sprite('cake', state.tossed, { anchor: 'centre', angle: state.tossed.age * -24 });
}

export function drawGhost(screen: RunnerScreen, ghost: State, state: State): void {
  screen.layer('ghost');
  if (Math.abs(ghost.child.x - state.child.x) < SCREEN.width) drawChild(screen, ghost, []);
}
