import type { Vector } from 'oraksil';
import { type Body, launchBody } from 'oraksil/parts';
import { SCREEN } from '../../sizes.ts';
import { comesDownOn, ENEMY_TYPES } from '../enemies.ts';
import { moveMeteor } from '../meteors.ts';
import { canTake } from '../pickups.ts';
import { movePlatform, triggerPlatform } from '../platforms.ts';
import { moveBody, worldWidthOf, wrappedDistance } from '../rabbit.ts';
import type { JumperTuning, Platform } from '../state.ts';
import type { Sight } from './sight.ts';

/** What happened in one simulated tick. */
export interface TickResult {
  floor: Platform | undefined;
  /** Pixels between the rabbit and the nearest thing that hurts. Below 0 is a hit. */
  clearance: number;
  pickupValue: number;
}

/** Pixels between the rabbit's box and that of a thing about the size of a meteor. */
function clearanceOf(rabbit: Body, thing: Vector, worldWidth: number): number {
  return Math.max(
    Math.abs(wrappedDistance(rabbit.x, thing.x, worldWidth)) - 31,
    Math.abs(rabbit.y - 22 - thing.y) - 34,
  );
}

/** Plays what was seen one tick on, with the game's own movement. */
export function simulateTick(sight: Sight, steer: number, jumpHeld: boolean, tuning: JumperTuning): TickResult {
  const { rabbit } = sight;
  const worldWidth = worldWidthOf(tuning);
  const speedShare = sight.slowTicksLeft-- > 0 ? tuning.slowShare : 1;
  sight.clock++;
  const near: Platform[] = [];
  for (const platform of sight.platforms) {
    movePlatform(platform, sight.clock, tuning);
    if (platform.isPresent && platform.y >= rabbit.y && platform.y < sight.cameraY + SCREEN.height) near.push(platform);
  }
  const { floor } = moveBody(rabbit, { steer, jumpHeld, jumpPressed: jumpHeld && !sight.jumpHeld }, near, tuning);
  triggerPlatform(floor);
  sight.jumpHeld = jumpHeld;

  const result = { floor, clearance: SCREEN.height, pickupValue: 0 };
  for (const meteor of sight.meteors) {
    moveMeteor(meteor, sight.cameraY, speedShare);
    result.clearance = Math.min(result.clearance, clearanceOf(rabbit, meteor, worldWidth));
  }
  for (const enemy of sight.enemies) {
    enemy.x += enemy.vx;
    const clearance = clearanceOf(rabbit, enemy, worldWidth) - 4;
    const isLinedUp = Math.abs(wrappedDistance(rabbit.x, enemy.x, worldWidth)) < 18;
    if (!(ENEMY_TYPES[enemy.kind].stompable && isLinedUp && rabbit.y - Math.max(0, rabbit.vy) <= enemy.y - 8)) {
      result.clearance = Math.min(result.clearance, clearance);
    } else if (comesDownOn(rabbit, enemy) && rabbit.y > enemy.y - 10) {
      launchBody(rabbit, tuning.stompSpeed);
      sight.enemies = sight.enemies.filter((other) => other !== enemy);
    }
  }
  for (const pickup of sight.pickups) {
    if (!canTake(rabbit, pickup, worldWidth)) continue;
    result.pickupValue += pickup.kind === 'cake' ? 2 : 1;
    sight.pickups = sight.pickups.filter((other) => other !== pickup);
  }
  sight.cameraY = Math.min(sight.cameraY, rabbit.y - SCREEN.height / 2);
  return result;
}
