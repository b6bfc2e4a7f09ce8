import type { Vector } from 'oraksil';
import { bodyAt, followTrack, isAtLedge, launchBody, stepBody, type TileGrid, type Track } from 'oraksil/parts';
import type { Enemy, Level } from './state.ts';

/** Each kind is also a class in Tiled and an animation in `assets/sprites.json`. Spikes hurt a hero who lands on them. */
export const ENEMIES = {
  crab: { walkSpeed: 0.4, hopSpeed: 0, hasSpikes: false },
  boar: { walkSpeed: 0.9, hopSpeed: 0, hasSpikes: false },
  urchin: { walkSpeed: 0, hopSpeed: 4, hasSpikes: true },
  gull: { walkSpeed: 0, hopSpeed: 0, hasSpikes: false },
  bat: { walkSpeed: 0, hopSpeed: 0, hasSpikes: false },
};

/** How far an enemy walks from where it was placed, in pixels. */
const PATROL = 56;
const HOP_TICKS = 120;
const FEEL = { gravity: 0.15, jumpSpeed: 0, terminalSpeed: 5 };
const NO_INPUT = { steer: 0, jumpPressed: false, jumpHeld: false };

export function createEnemy(kind: Enemy['kind'], feet: Vector, track: Track | null): Enemy {
  return { ...bodyAt(feet, { width: 13, height: 11 }), kind, facing: -1, homeX: feet.x, track };
}

function walk(enemy: Enemy, clock: number, tiles: TileGrid): void {
  const { walkSpeed, hopSpeed } = ENEMIES[enemy.kind];
  if (hopSpeed > 0 && enemy.grounded && clock % HOP_TICKS === 0) launchBody(enemy, hopSpeed);
  enemy.vx = enemy.facing * walkSpeed;
  const { wall } = stepBody(enemy, NO_INPUT, { tiles }, FEEL);
  const isTooFar = (enemy.x - enemy.homeX) * enemy.facing > PATROL;
  if (walkSpeed > 0 && (wall || isTooFar || isAtLedge(enemy, enemy.facing, { tiles }))) enemy.facing *= -1;
}

function fly(enemy: Enemy, clock: number, track: Track): void {
  followTrack(enemy, track, clock);
  enemy.facing = Math.sign(enemy.vx) || enemy.facing;
}

/** They meet only the tiles, so that none rides a lift away from where it was placed. */
export function moveEnemies({ enemies, clock }: Level, tiles: TileGrid): void {
  for (const enemy of enemies) {
    if (enemy.track) fly(enemy, clock, enemy.track);
    else walk(enemy, clock, tiles);
  }
}
