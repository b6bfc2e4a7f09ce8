import { centreOf, type Rect, rect } from 'oraksil';
import { createMenu, menuRows, stepMenu } from 'oraksil/parts';
import type { GameTick, Item, Progress, State } from './state.ts';

/** In the order that the menu lists them. */
export const ITEMS: readonly Item[] = ['riceCake', 'ironKey', 'brassKey', 'jelly'];
const ROW_HEIGHT = 36;
const CAKE_HEARTS = 2;

/** Takes one of an item out of the bag, and says whether there was one. */
export function useItem({ bag }: Progress, item: Item): boolean {
  const index = bag.indexOf(item);
  if (index >= 0) bag.splice(index, 1);
  return index >= 0;
}

/** The rows of the menu: each kind of item in the bag, and a way out. */
export function bagRows({ bag }: Progress): (Item | 'close')[] {
  return [...ITEMS.filter((item) => bag.includes(item)), 'close'];
}

/** Where those rows are on the screen. */
export function bagBoxes(progress: Progress): Rect[] {
  const count = bagRows(progress).length;
  return menuRows(rect(214, 116, 340, count * ROW_HEIGHT), count);
}

/** Opens, steers and closes the menu. It says whether the menu has taken this tick's input. */
export function stepBag(state: State, { input, pressed, tuning, emit }: GameTick): boolean {
  const { menu, progress, hero } = state;
  if (pressed('bag')) {
    state.menu = menu ? null : createMenu();
    emit('menu');
    return true;
  }
  if (!menu) return false;
  const before = menu.selected;
  const chosen = stepMenu(menu, bagBoxes(progress), { move: input.move.y, confirm: pressed('act') });
  if (menu.selected !== before || chosen !== undefined) emit('menu');
  const row = chosen === undefined ? undefined : bagRows(progress)[chosen];
  const eats = row === 'riceCake' && hero.hearts < tuning.hearts && useItem(progress, row);
  if (eats) {
    hero.hearts = Math.min(hero.hearts + CAKE_HEARTS, tuning.hearts);
    emit('healed', centreOf(hero));
  }
  if (eats || row === 'close') state.menu = null;
  return true;
}
