import type { Vector } from 'oraksil';
import { type Body, launchBody } from 'oraksil/parts';
import { comesDownOn, SPECIES } from '../enemies.ts';
import { moveLedge, tread } from '../ledges.ts';
import { moveMeteor } from '../meteors.ts';
import { canTake } from '../pickups.ts';
import { across, hop, lapWidth } from '../rabbit.ts';
import { type JumperTuning, type Ledge, SCREEN } from '../state.ts';
import type { Sight } from './sight.ts';

/** What one tick of a forecast brought. */
export interface Moment {
  floor: Ledge | undefined;
  /** Pixels between the rabbit and the nearest thing that hurts. Below 0 is a hit. */
  clearance: number;
  prizes: number;
}

/** Pixels between the rabbit's box and that of a thing about the size of a meteor. */
function clearanceOf(rabbit: Body, thing: Vector, lap: number): number {
  return Math.max(Math.abs(across(rabbit.x, thing.x, lap)) - 31, Math.abs(rabbit.y - 22 - thing.y) - 34);
}

/** Plays what was seen one tick on, with the game's own movement. */
export function advance(sight: Sight, steer: number, jumpHeld: boolean, tuning: JumperTuning): Moment {
  const { rabbit } = sight;
  const lap = lapWidth(tuning);
  const pace = sight.slow-- > 0 ? tuning.slowShare : 1;
  sight.clock++;
  const near: Ledge[] = [];
  for (const ledge of sight.ledges) {
    moveLedge(ledge, sight.clock, tuning);
    if (ledge.present && ledge.y >= rabbit.y && ledge.y < sight.viewTop + SCREEN.height) near.push(ledge);
  }
  const { floor } = hop(rabbit, { steer, jumpHeld, jumpPressed: jumpHeld && !sight.jumpHeld }, near, tuning);
  tread(floor);
  sight.jumpHeld = jumpHeld;

  const moment = { floor, clearance: SCREEN.height, prizes: 0 };
  for (const meteor of sight.meteors) {
    moveMeteor(meteor, sight.viewTop, pace);
    moment.clearance = Math.min(moment.clearance, clearanceOf(rabbit, meteor, lap));
  }
  for (const enemy of sight.enemies) {
    enemy.x += enemy.vx;
    const clearance = clearanceOf(rabbit, enemy, lap) - 4;
    const isSquare = Math.abs(across(rabbit.x, enemy.x, lap)) < 18;
    if (!(SPECIES[enemy.kind].stompable && isSquare && rabbit.y - Math.max(0, rabbit.vy) <= enemy.y - 8)) {
      moment.clearance = Math.min(moment.clearance, clearance);
    } else if (comesDownOn(rabbit, enemy) && rabbit.y > enemy.y - 10) {
      launchBody(rabbit, tuning.stompSpeed);
      sight.enemies = sight.enemies.filter((other) => other !== enemy);
    }
  }
  for (const pickup of sight.pickups) {
    if (!canTake(rabbit, pickup, lap)) continue;
    moment.prizes += pickup.kind === 'cake' ? 2 : 1;
    sight.pickups = sight.pickups.filter((other) => other !== pickup);
  }
  sight.viewTop = Math.min(sight.viewTop, rabbit.y - SCREEN.height / 2);
  return moment;
}
