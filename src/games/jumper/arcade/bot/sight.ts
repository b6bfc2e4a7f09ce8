import type { Vector } from 'oraksil';
import type { Body } from 'oraksil/parts';
import { SCREEN } from '../../sizes.ts';
import type { EnemyKind, Meteor, MovingPoint, Pickup, Platform, State } from '../state.ts';

/** What is on screen. The bot plays copies of it forward to see what a move would bring. */
export interface Sight {
  clock: number;
  cameraY: number;
  rabbit: Body;
  jumpHeld: boolean;
  /** Pixels that the rabbit runs in one timing error. An unsteady player keeps that much further from every edge. */
  margin: number;
  /** What a new jump takes off a plan's score. */
  jumpCost: number;
  slowTicksLeft: number;
  wantsMoon: boolean;
  platforms: Platform[];
  /** A warning shows the line that its meteor will take, and the speed follows from the height. */
  meteors: Meteor[];
  /** Only where each is and how it moves now, so the bot does not know when it will turn. */
  enemies: (MovingPoint & { readonly kind: EnemyKind })[];
  pickups: Pickup[];
}

function copyBody({ x, y, vx, vy, halfWidth, height, grounded, leaping, coyote, buffer }: Body): Body {
  return { x, y, vx, vy, halfWidth, height, grounded, leaping, coyote, buffer };
}

export function see(state: State): Sight {
  const cameraY = state.camera.y;
  const isShown = ({ y }: Vector): boolean => y > cameraY - 12 && y < cameraY + SCREEN.height;
  return copySight({
    clock: state.clock,
    cameraY,
    rabbit: state.rabbit,
    jumpHeld: false,
    margin: 0,
    jumpCost: 0,
    slowTicksLeft: state.slowTicksLeft,
    wantsMoon: state.moon === 'near',
    platforms: state.platforms.filter(isShown).map((platform) => ({ ...platform })),
    meteors: state.meteors.filter((meteor) => meteor.warningTicksLeft > 0 || isShown(meteor)),
    enemies: state.enemies.filter(isShown),
    pickups: state.pickups.filter(isShown),
  });
}

export function copySight(sight: Sight): Sight {
  return {
    ...sight,
    rabbit: copyBody(sight.rabbit),
    // Nothing changes a solid platform, so copies of a sight share it.
    platforms: sight.platforms.map((platform) => (platform.kind === 'solid' ? platform : { ...platform })),
    meteors: sight.meteors.map(({ x, y, vx, vy, warningTicksLeft }) => ({ x, y, vx, vy, warningTicksLeft })),
    enemies: sight.enemies.map(({ x, y, vx, vy, kind }) => ({ x, y, vx, vy, kind })),
    pickups: sight.pickups.map(({ x, y, kind }) => ({ x, y, kind })),
  };
}
