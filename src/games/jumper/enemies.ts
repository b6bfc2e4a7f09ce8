import { type Mask, mask, removeWhere, sin, type Vector } from 'oraksil';
import { launchBody } from 'oraksil/parts';
import { hurtRabbit } from './hearts.ts';
import { toAndFro } from './ledges.ts';
import { PIXEL } from './poses.ts';
import { touches } from './rabbit.ts';
import type { Enemy, EnemyKind, JumperEvent, JumperTick, State } from './state.ts';

interface Species {
  /** Pixels a tick. */
  readonly speed: number;
  /** Pixels that it rises and sinks. */
  readonly bob: number;
  readonly stompable: boolean;
  readonly shootable: boolean;
  readonly mask: Mask;
}

const SQUAT = mask(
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

const FLAME = mask(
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

/** The toad's hide turns bullets, and the goblin fire burns feet. */
export const SPECIES: Readonly<Record<EnemyKind, Species>> = {
  toad: { speed: 0.75, bob: 0, stompable: true, shootable: false, mask: SQUAT },
  magpie: { speed: 2, bob: 3, stompable: true, shootable: true, mask: SQUAT },
  wisp: { speed: 1, bob: 8, stompable: false, shootable: true, mask: FLAME },
};

/** Ticks that an enemy must have been in view before it can hurt, however fast the rabbit comes up. */
const NOTICE_TICKS = 30;

/** Enemies are faster the higher they live: by a quarter for each so many pixels, up to a limit. */
const HASTE = { pixels: 7200, most: 3 };
const haste = ({ home }: Enemy): number => Math.min(1 + Math.floor(-home.y / HASTE.pixels) / 4, HASTE.most);

export function moveEnemies(state: State, { now }: JumperTick): void {
  for (const enemy of state.enemies) {
    const { speed, bob } = SPECIES[enemy.kind];
    const age = now + enemy.phase;
    const x = enemy.home.x + toAndFro(age * speed * haste(enemy), enemy.swing);
    const y = enemy.home.y + Math.round(bob * sin((age * 3) % 360) * 4) / 4;
    enemy.vx = x - enemy.x;
    enemy.vy = y - enemy.y;
    enemy.x = x;
    enemy.y = y;
    if (y > state.camera.y) enemy.shown++;
  }
}

/** Each kill since the rabbit last stood on anything is worth one more share than the one before. */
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

export function meetEnemies(state: State, tick: JumperTick): void {
  const { rabbit } = state;
  removeWhere(state.enemies, (enemy) => {
    const species = SPECIES[enemy.kind];
    if (state.hearts === 0 || !touches(rabbit, species.mask, enemy, tick.tuning)) return false;
    if (species.stompable && comesDownOn(rabbit, enemy)) {
      launchBody(rabbit, tick.tuning.stompSpeed);
      scoreKill(state, tick, 'stomped', enemy);
      return true;
    }
    if (enemy.shown > NOTICE_TICKS) hurtRabbit(state, tick);
    return false;
  });
}
