import { centreOf, defineSave, inflate, overlaps, type Vector } from 'oraksil';
import { findObject, findObjects } from 'oraksil/parts';
import { levels } from '../../assets/house.ts';
import { ITEMS } from './bag.ts';
import { HOUSE } from './rooms.ts';
import type { GameTick, Progress, State, Thing } from './state.ts';

/** How near a lantern the hero must come, in pixels. */
const REST_REACH = 12;

function lanternOf({ lantern }: Progress): Thing<'lantern'> | undefined {
  return findObjects(HOUSE, 'lantern').find(({ id }) => id === lantern);
}

/** A save from an older build fits if its lantern and its items are still in the game. */
export const save = defineSave<Progress>((saved) =>
  lanternOf(saved) && saved.bag.every((item) => ITEMS.includes(item)) ? saved : undefined,
);

/** The cell below the last lantern, or the start of a new game. */
export function startingPoint(progress: Progress): Vector {
  const lantern = lanternOf(progress);
  return centreOf(lantern ? { ...lantern, y: lantern.y + lantern.height } : findObject(HOUSE, 'start'));
}

/** Coming to a lantern heals the hero, and saves the game. */
export function restAtLantern(state: State, tick: GameTick): void {
  const { hero, progress } = state;
  const lantern = findObjects(levels[state.room], 'lantern').find((box) => overlaps(hero, inflate(box, REST_REACH)));
  if (lantern && !state.isResting) {
    hero.hearts = tick.tuning.hearts;
    progress.lantern = lantern.id;
    save.write(tick, progress);
    tick.emit('saved', { x: centreOf(lantern).x, y: lantern.y });
  }
  state.isResting = lantern !== undefined;
}
