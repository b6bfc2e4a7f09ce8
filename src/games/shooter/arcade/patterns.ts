import type { Vector } from 'oraksil';
import { type CompiledPatterns, compilePatterns, createEmitter, type Emitter, type Pattern } from 'oraksil/parts';
import type { Attack } from './attacks/attack.ts';
import { ATTACKS, type AttackName, BOSSES, type BossKind } from './bosses.ts';
import { ENEMIES, type EnemyKind } from './enemy-kinds.ts';

type GunName = EnemyKind | AttackName | `${AttackName} ${'turret' | 'wreck'} ${number}`;

function gunsOf({ phases, mounts }: BossKind): [GunName, Pattern | readonly Pattern[]][] {
  return phases.flatMap((name) => {
    const attack: Attack = ATTACKS[name];
    const guns: [GunName, Pattern | readonly Pattern[]][] = [[name, attack.core]];
    for (const [index, mount] of mounts.entries()) {
      const side = mount.x < 0 ? -1 : 1;
      guns.push([`${name} turret ${index}`, attack.turret?.(mount, side) ?? []]);
      guns.push([`${name} wreck ${index}`, attack.wreck?.(mount, side) ?? []]);
    }
    return guns;
  });
}

/** Every pattern in the game, compiled once. */
export const PATTERNS: CompiledPatterns = compilePatterns(
  Object.fromEntries([
    ...Object.entries(ENEMIES).map(([kind, { gun }]) => [kind, gun]),
    ...Object.values(BOSSES).flatMap(gunsOf),
  ]),
);

export function createGun(name: GunName, at: Vector): Emitter {
  return createEmitter(PATTERNS, name, at);
}
