import type { Vector } from 'oraksil';
import type { Body } from 'oraksil/parts';
import { type EnemyKind, type Ledge, type Meteor, type Mover, type Pickup, SCREEN, type State } from '../state.ts';

/** What is on screen. The bot plays copies of it forward to see what a move would bring. */
export interface Sight {
  clock: number;
  viewTop: number;
  rabbit: Body;
  jumpHeld: boolean;
  slow: number;
  wantsMoon: boolean;
  ledges: Ledge[];
  /** A warning shows the line that its meteor will take, and the speed follows from the height. */
  meteors: Meteor[];
  /** Only where each is and how it moves now, so a turn comes as a surprise. */
  enemies: (Mover & { readonly kind: EnemyKind })[];
  pickups: Pickup[];
}

function copyBody({ x, y, vx, vy, halfWidth, height, grounded, leaping, coyote, buffer }: Body): Body {
  return { x, y, vx, vy, halfWidth, height, grounded, leaping, coyote, buffer };
}

export function see(state: State): Sight {
  const viewTop = state.camera.y;
  const isShown = ({ y }: Vector): boolean => y > viewTop - 12 && y < viewTop + SCREEN.height;
  return copySight({
    clock: state.clock,
    viewTop,
    rabbit: state.rabbit,
    jumpHeld: false,
    slow: state.slow,
    wantsMoon: state.moon === 'near',
    ledges: state.ledges.filter(isShown),
    meteors: state.meteors.filter((meteor) => meteor.warning > 0 || isShown(meteor)),
    enemies: state.enemies.filter(isShown),
    pickups: state.pickups.filter(isShown),
  });
}

export function copySight(sight: Sight): Sight {
  return {
    ...sight,
    rabbit: copyBody(sight.rabbit),
    ledges: sight.ledges.map((ledge) => ({ ...ledge })),
    meteors: sight.meteors.map(({ x, y, vx, vy, warning }) => ({ x, y, vx, vy, warning })),
    enemies: sight.enemies.map(({ x, y, vx, vy, kind }) => ({ x, y, vx, vy, kind })),
    pickups: sight.pickups.map(({ x, y, kind }) => ({ x, y, kind })),
  };
}
