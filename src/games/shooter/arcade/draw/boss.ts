import { drawHalo, drawHull, drawMuzzleGlow, drawTurret, drawWreck } from '../../draw/boss.ts';
import type { ShooterScreen } from '../../draw/screen.ts';
import { targetOf } from '../aim.ts';
import { ACTIVITY_TICKS, positionOn } from '../boss.ts';
import { bossKindOf } from '../bosses.ts';
import type { State } from '../state.ts';

export function drawBoss(screen: ShooterScreen<'bossToughness'>, state: State): void {
  const { boss } = state;
  if (!boss) return;
  const { mounts, muzzle, turretHealth } = bossKindOf(boss);
  if (boss.activity === 'fighting') drawHalo(screen, boss, boss.ticks, boss.turrets.length > 0 ? 1.6 : 1);
  drawHull(screen, boss.name, boss, boss.activity === 'sinking' ? boss.ticks / ACTIVITY_TICKS.sinking : 0);
  for (const [index, { offset, health, hitAt }] of boss.turrets.entries()) {
    const at = positionOn(boss, offset);
    const share = health / (turretHealth * screen.tuning.bossToughness);
    if (health > 0) drawTurret(screen, boss, targetOf(state), { kind: mounts[index]?.kind ?? 'fan', at, share, hitAt });
    else drawWreck(screen, boss, at, index);
  }
  if (boss.activity === 'fighting') drawMuzzleGlow(screen, boss, positionOn(boss, muzzle));
}
