import { type Mask, mask, removeWhere, sin, type Vector } from 'oraksil';
import { launchBody } from 'oraksil/parts';
import { PIXEL } from '../poses.ts';
import { hurtRabbit } from './hearts.ts';
import { pingPong } from './platforms.ts';
import { touches } from './rabbit.ts';
import type { Enemy, EnemyKind, JumperEvent, JumperTick, State } from './state.ts';

interface EnemyType {
  /** Pixels a tick. */
  readonly speed: number;
  /** Pixels that it moves up and down. */
  readonly bob: number;
  readonly stompable: boolean;
  readonly shootable: boolean;
  readonly mask: Mask;
}

const OVAL_MASK = mask(
  `
  ...#########...
  ..###########..
  .#############.
  ###############
  ###############
  ###############
  ###############
  ###############
  .#############.
  ..###########..`,
  PIXEL,
);

const FLAME_MASK = mask(
  `
  ....##....
  ...####...
  ..######..
  .########.
  ##########
  ##########
  ##########
  ##########
  ##########
  .########.
  ..######..`,
  PIXEL,
);

/** Bullets bounce off the toad, and the wisp hurts a rabbit that lands on it. */
export const ENEMY_TYPES: Readonly<Record<EnemyKind, EnemyType>> = {
  toad: { speed: 0.75, bob: 0, stompable: true, shootable: false, mask: OVAL_MASK },
  magpie: { speed: 2, bob: 3, stompable: true, shootable: true, mask: OVAL_MASK },
  wisp: { speed: 1, bob: 8, stompable: false, shootable: true, mask: FLAME_MASK },
};

/** Ticks that an enemy must have been in view before it can hurt, however fast the rabbit comes up. */
const HARMLESS_TICKS = 30;

/** Enemies are faster the higher they live: by a quarter for each so many pixels, up to a limit. */
const SPEED_UP = { pixels: 7200, most: 3 };
const speedFactor = ({ origin }: Enemy): number =>
  Math.min(1 + Math.floor(-origin.y / SPEED_UP.pixels) / 4, SPEED_UP.most);

export function moveEnemies(state: State, { now }: JumperTick): void {
  for (const enemy of state.enemies) {
    const { speed, bob } = ENEMY_TYPES[enemy.kind];
    const age = now + enemy.phase;
    const x = enemy.origin.x + pingPong(age * speed * speedFactor(enemy), enemy.range);
    const y = enemy.origin.y + Math.round(bob * sin((age * 3) % 360) * 4) / 4;
    enemy.vx = x - enemy.x;
    enemy.vy = y - enemy.y;
    enemy.x = x;
    enemy.y = y;
    if (y > state.camera.y) enemy.ticksInView++;
  }
}

/** Each kill since the rabbit last stood on anything raises the score multiplier by one. */
export function scoreKill(state: State, tick: JumperTick, event: JumperEvent, at: Vector): void {
  state.combo = state.rabbit.grounded ? 0 : Math.min(state.combo + 1, tick.tuning.longestCombo);
  const points = tick.tuning.killPoints * Math.max(1, state.combo);
  state.score += points;
  tick.emit(event, at, points);
  if (state.combo > 1) tick.emit('comboRose', { x: state.rabbit.x, y: state.rabbit.y - 60 }, state.combo);
}

/** Whether feet that are falling were above an enemy's middle a tick ago. */
export function comesDownOn(feet: { readonly y: number; readonly vy: number }, enemy: Vector): boolean {
  return feet.vy > 0 && feet.y - feet.vy <= enemy.y;
}

export function collideWithEnemies(state: State, tick: JumperTick): void {
  const { rabbit } = state;
  removeWhere(state.enemies, (enemy) => {
    const enemyType = ENEMY_TYPES[enemy.kind];
    if (state.hearts === 0 || !touches(rabbit, enemyType.mask, enemy, tick.tuning)) return false;
    if (enemyType.stompable && comesDownOn(rabbit, enemy)) {
      launchBody(rabbit, tick.tuning.stompSpeed);
      scoreKill(state, tick, 'stomped', enemy);
      return true;
    }
    if (enemy.ticksInView > HARMLESS_TICKS) hurtRabbit(state, tick);
    return false;
  });
}
