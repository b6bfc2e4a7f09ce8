// What happens when a hero touches something.
import { overlaps, removeWhere, TICKS_PER_SECOND } from 'oraksil';
import { bodyBox, findObjects, launchBody } from 'oraksil/parts';
import { ENEMIES } from './enemies.ts';
import { bringBack, hurt } from './hero.ts';
import { feetOf, mapOf, markerBox, pickupBox } from './levels.ts';
import type { GameTick, Hero, State } from './state.ts';

export function collectPickups(hero: Hero, state: State, { emit, tuning }: GameTick): void {
  removeWhere(state.level.pickups, (pickup) => {
    if (!overlaps(bodyBox(hero), pickupBox(pickup))) return false;
    if (pickup.kind === 'heart') hero.hearts++;
    else {
      state.tangerines++;
      state.score += tuning.tangerinePoints;
    }
    emit(pickup.kind, { x: pickup.x, y: pickup.y - 6 });
    return true;
  });
}

export function meetEnemies(hero: Hero, state: State, tick: GameTick): void {
  const { enemies } = state.level;
  const enemy = enemies.find((other) => overlaps(bodyBox(hero), bodyBox(other)));
  if (!enemy) return;
  const wasAbove = hero.y - hero.vy < enemy.y - enemy.vy - enemy.height / 2;
  if (wasAbove && !hero.grounded && !ENEMIES[enemy.kind].hasSpikes) {
    enemies.splice(enemies.indexOf(enemy), 1);
    launchBody(hero, tick.tuning.bounceSpeed);
    state.score += tick.tuning.enemyPoints;
    tick.emit('stomped', hero, tick.tuning.enemyPoints);
  } else if (hero.safeTicks === 0) hurt(hero, tick);
}

/** A new checkpoint also brings back a partner who has no hearts left. */
export function passCheckpoints(hero: Hero, { level, heroes }: State, tick: GameTick): void {
  const statue = findObjects(mapOf(level), 'checkpoint').find((object) => overlaps(bodyBox(hero), markerBox(object)));
  const feet = statue && feetOf(statue);
  if (!feet || (feet.x === level.checkpoint.x && feet.y === level.checkpoint.y)) return;
  level.checkpoint = feet;
  tick.emit('checkpoint', { x: feet.x, y: feet.y - 24 });
  for (const other of heroes) if (other.hearts === 0) bringBack(other, feet, tick);
}

export function reachGoal(hero: Hero, state: State, { emit, tuning }: GameTick): void {
  const { level } = state;
  if (!findObjects(mapOf(level), 'goal').some((goal) => overlaps(bodyBox(hero), markerBox(goal)))) return;
  const bonus = 100 + Math.max(tuning.bonusSeconds - Math.floor(level.clock / TICKS_PER_SECOND), 0);
  state.score += bonus;
  level.clearedTicks = 1;
  emit('cleared', { x: hero.x, y: hero.y - 24 }, bonus);
}
