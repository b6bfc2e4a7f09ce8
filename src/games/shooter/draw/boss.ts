import { bearing, colours, frameAt, rect, sin } from 'oraksil';
import { drawBar } from 'oraksil/browser';
import { INTERLUDES, placeOn } from '../boss.ts';
import { planOf } from '../bosses.ts';
import type { Boss, State } from '../state.ts';
import { drawAloft, soreness } from './fliers.ts';
import type { ShooterScreen } from './screen.ts';

const TURRET_FRAMES = { aimed: 0, fan: 1, ring: 2, wreck: 3 };

function drawTurrets(screen: ShooterScreen, boss: Boss, { crane }: State): void {
  const { mounts, turretHealth } = planOf(boss);
  for (const [index, turret] of boss.turrets.entries()) {
    const at = placeOn(boss, turret.offset);
    const common = { anchor: 'centre', follows: boss } as const;
    if (turret.health <= 0) {
      screen.sprite('turret', at, { ...common, frame: TURRET_FRAMES.wreck });
      for (const puff of [0, 1]) {
        const age = (screen.tick + index * 11 + puff * 20) % 40;
        screen.sprite('puff', at, {
          ...common,
          offset: { x: age / 4, y: -6 - age },
          frame: 4 + Math.floor(age / 14),
          scale: 0.5,
          alpha: 0.8,
        });
      }
      continue;
    }
    const kind = mounts[index]?.kind ?? 'fan';
    const angle = { aimed: bearing(at, crane) - 90, fan: boss.heading, ring: screen.tick * Math.sign(turret.offset.x) }[
      kind
    ];
    const options = { ...common, frame: TURRET_FRAMES[kind], angle };
    screen.sprite('turret', at, options);
    const alpha = soreness(screen, turret.struckAt) * 0.3;
    if (alpha > 0) screen.sprite('turret', at, { ...options, silhouette: colours.white, alpha });
    const share = turret.health / (turretHealth * screen.tuning.bossToughness);
    if (share < 1)
      drawBar(screen, rect(at.x - 16, at.y - 28, 32, 8), share, colours.lime, { border: 2, follows: boss });
  }
}

export function drawBoss(screen: ShooterScreen, state: State): void {
  const { boss } = state;
  if (!boss) return;
  const sprite = boss.name === 'classicTurtle' ? 'turtle' : boss.name;
  const options = { frame: frameAt(screen.tick, 4, 16), angle: boss.heading };
  if (boss.doing === 'fighting') {
    const scale = Math.min(boss.ticks / 20, 1) * (boss.turrets.length > 0 ? 1.6 : 1);
    const angle = screen.reducedMotion ? 0 : screen.tick / 3;
    screen.sprite('halo', boss, { anchor: 'centre', layer: 'sky', tint: colours.amber, alpha: 0.22, scale, angle });
  }

  const isSinking = boss.doing === 'sinking';
  const alpha = isSinking ? (boss.ticks / INTERLUDES.sinking) * 0.8 : soreness(screen, boss.struckAt) * 0.1;
  const silhouette = isSinking ? colours.orange : colours.white;
  for (const part of sprite === 'turtle' ? (['flippers', sprite] as const) : [sprite]) {
    drawAloft(screen, part, boss, options);
    if (alpha > 0) screen.sprite(part, boss, { ...options, anchor: 'centre', silhouette, alpha });
  }
  drawTurrets(screen, boss, state);
  if (boss.doing !== 'fighting') return;
  const glow = 0.5 + sin(screen.tick * 4) * 0.2;
  screen.sprite('glow', placeOn(boss, planOf(boss).muzzle), {
    anchor: 'centre',
    follows: boss,
    blend: 'add',
    tint: colours.orange,
    alpha: glow,
  });
}
