import { centreOf, inflate, overlaps } from 'oraksil';
import { ITEMS, useItem } from './bag.ts';
import { doorChanges, remaining } from './rooms.ts';
import type { GameTick, Item, State } from './state.ts';

export function gainItem({ progress, hero }: State, item: Item, { emit }: GameTick): void {
  progress.bag.push(item);
  emit('found', { x: centreOf(hero).x, y: hero.y - 12 }, ITEMS.indexOf(item));
}

export function collectPickups(state: State, tick: GameTick): void {
  const { progress, hero } = state;
  for (const pickup of remaining(state, 'pickup')) {
    if (!overlaps(hero, pickup)) continue;
    progress.done.push(pickup.id);
    const { item } = pickup.properties;
    if (item === 'coin') {
      progress.score += tick.tuning.coinPoints;
      tick.emit('coin', centreOf(pickup));
    } else gainItem(state, item, tick);
  }
}

/** A door opens when the hero touches it with its key. One that has no key opens when the room has no enemy left. */
export function openDoors(state: State, { emit }: GameTick): void {
  const { progress, hero, enemies } = state;
  for (const door of remaining(state, 'door')) {
    const { key } = door.properties;
    const opens = key ? overlaps(inflate(hero, 2), door) && useItem(progress, key) : enemies.length === 0;
    if (!opens) continue;
    progress.done.push(door.id);
    state.changes = doorChanges(state.room, progress);
    emit('opened', centreOf(door));
  }
}
