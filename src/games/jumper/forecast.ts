import type { Vector } from 'oraksil';
import { type Body, launchBody } from 'oraksil/parts';
import { comesDownOn, SPECIES } from './enemies.ts';
import { moveLedge, tread } from './ledges.ts';
import { moveMeteor } from './meteors.ts';
import { canTake } from './pickups.ts';
import { across, hop, lapWidth } from './rabbit.ts';
import {
  type EnemyKind,
  HEIGHT,
  type JumperTuning,
  type Ledge,
  type Meteor,
  type Mover,
  type Pickup,
  type State,
} from './state.ts';

/** What is on screen. The bot plays copies of it forward to see what a move would bring. */
export interface Scene {
  clock: number;
  viewTop: number;
  rabbit: Body;
  jumpHeld: boolean;
  slow: number;
  wantsMoon: boolean;
  ledges: Ledge[];
  meteors: Meteor[];
  /** Only where each is and how it moves now, so a turn comes as a surprise. */
  enemies: (Mover & { readonly kind: EnemyKind })[];
  pickups: Pickup[];
}

/** What one tick of a forecast brought. */
export interface Moment {
  floor: Ledge | undefined;
  /** Pixels between the rabbit and the nearest thing that hurts. Below 0 is a hit. */
  clearance: number;
  prizes: number;
}

function copyBody({ x, y, vx, vy, halfWidth, height, grounded, leaping, coyote, buffer }: Body): Body {
  return { x, y, vx, vy, halfWidth, height, grounded, leaping, coyote, buffer };
}

export function sceneOf(state: State): Scene {
  const viewTop = state.camera.y;
  const isShown = ({ y }: Vector): boolean => y > viewTop - 12 && y < viewTop + HEIGHT;
  return copyScene({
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

export function copyScene(scene: Scene): Scene {
  return {
    ...scene,
    rabbit: copyBody(scene.rabbit),
    ledges: scene.ledges.map((ledge) => ({ ...ledge })),
    meteors: scene.meteors.map(({ x, y, vx, vy, warning }) => ({ x, y, vx, vy, warning })),
    enemies: scene.enemies.map(({ x, y, vx, vy, kind }) => ({ x, y, vx, vy, kind })),
    pickups: scene.pickups.map(({ x, y, kind }) => ({ x, y, kind })),
  };
}

/** Pixels between the rabbit's box and that of a thing about the size of a meteor. */
function clearanceOf(rabbit: Body, thing: Vector, lap: number): number {
  return Math.max(Math.abs(across(rabbit.x, thing.x, lap)) - 31, Math.abs(rabbit.y - 22 - thing.y) - 34);
}

/** Plays a scene one tick on, with the game's own movement. */
export function advance(scene: Scene, steer: number, jumpHeld: boolean, tuning: JumperTuning): Moment {
  const { rabbit } = scene;
  const lap = lapWidth(tuning);
  const pace = scene.slow-- > 0 ? tuning.slowShare : 1;
  scene.clock++;
  const near: Ledge[] = [];
  for (const ledge of scene.ledges) {
    moveLedge(ledge, scene.clock, tuning);
    if (ledge.present && ledge.y >= rabbit.y && ledge.y < scene.viewTop + HEIGHT) near.push(ledge);
  }
  const { floor } = hop(rabbit, { steer, jumpHeld, jumpPressed: jumpHeld && !scene.jumpHeld }, near, tuning);
  tread(floor);
  scene.jumpHeld = jumpHeld;

  const moment = { floor, clearance: HEIGHT, prizes: 0 };
  for (const meteor of scene.meteors) {
    moveMeteor(meteor, scene.viewTop, pace);
    moment.clearance = Math.min(moment.clearance, clearanceOf(rabbit, meteor, lap));
  }
  for (const enemy of scene.enemies) {
    enemy.x += enemy.vx;
    const clearance = clearanceOf(rabbit, enemy, lap) - 4;
    const isSquare = Math.abs(across(rabbit.x, enemy.x, lap)) < 18;
    if (!(SPECIES[enemy.kind].stompable && isSquare && rabbit.y - Math.max(0, rabbit.vy) <= enemy.y - 8)) {
      moment.clearance = Math.min(moment.clearance, clearance);
    } else if (comesDownOn(rabbit, enemy) && rabbit.y > enemy.y - 10) {
      launchBody(rabbit, tuning.stompSpeed);
      scene.enemies = scene.enemies.filter((other) => other !== enemy);
    }
  }
  for (const pickup of scene.pickups) {
    if (!canTake(rabbit, pickup, lap)) continue;
    moment.prizes += pickup.kind === 'cake' ? 2 : 1;
    scene.pickups = scene.pickups.filter((other) => other !== pickup);
  }
  scene.viewTop = Math.min(scene.viewTop, rabbit.y - HEIGHT / 2);
  return moment;
}
