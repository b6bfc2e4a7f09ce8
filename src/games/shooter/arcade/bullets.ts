import type { Vector } from 'oraksil';
import { type Emitter, stepSwarm } from 'oraksil/parts';
import { BULLET_BOUNDS } from '../sizes.ts';
import { passTurn, targetOf } from './aim.ts';
import { positionOn } from './boss.ts';
import { bossKindOf } from './bosses.ts';
import { canFire } from './enemies.ts';
import { PATTERNS } from './patterns.ts';
import type { ArcadeTick, State } from './state.ts';

/** The share of `openingEase` that each section of the first stage gets. */
const EASE_BY_SECTION = [0.5, 1, 0.25, 0.25];

/** In the first stage every gun sits out some ticks, which spreads its bullets further apart. */
function areGunsResting({ section }: State, { now, tuning }: ArcadeTick): boolean {
  const share = tuning.openingEase * (EASE_BY_SECTION[section] ?? 0);
  return Math.floor(now * share) > Math.floor((now - 1) * share);
}

function mount(guns: Emitter[], gun: Emitter | null, { x, y }: Vector): void {
  if (!gun) return;
  gun.x = x;
  gun.y = y;
  guns.push(gun);
}

/** Puts each gun that may fire where its owner is. */
function activeGuns({ enemies, boss }: State, tick: ArcadeTick): Emitter[] {
  const guns: Emitter[] = [];
  for (const enemy of enemies) {
    if (canFire(enemy, tick.tuning)) mount(guns, enemy.gun, enemy);
  }
  if (boss?.activity === 'fighting') {
    mount(guns, boss.gun, positionOn(boss, bossKindOf(boss).muzzle));
    for (const turret of boss.turrets) mount(guns, turret.gun, positionOn(boss, turret.offset));
  }
  return guns;
}

/** A position that notes whether it was read. A pattern reads its target only to aim. */
class Target implements Vector {
  wasAimedAt = false;
  readonly y: number;
  private readonly at: Vector;

  constructor(at: Vector) {
    this.at = at;
    this.y = at.y;
  }

  get x(): number {
    this.wasAimedAt = true;
    return this.at.x;
  }
}

export function moveBullets(state: State, tick: ArcadeTick): void {
  const { bullets, cranes, rank } = state;
  const { fired } = bullets;
  const random = tick.random('bullets');
  const target = new Target(targetOf(state));
  const watch = { x: cranes[0].x, y: cranes[0].y, radius: tick.tuning.grazeRadius };
  const guns = areGunsResting(state, tick) ? [] : activeGuns(state, tick);
  stepSwarm(bullets, PATTERNS, guns, { target, rank, random, bounds: BULLET_BOUNDS, watch });
  if (target.wasAimedAt && bullets.fired > fired) passTurn(state);
  if (bullets.fired - fired >= 3) tick.emit('volleyFired');
}
