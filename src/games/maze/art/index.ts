import { compose, type Pixels } from 'oraksil';
import * as animals from './animals.ts';
import * as food from './food.ts';
import { canopy, corner, lantern, stallAcross, stallAlong } from './stalls.ts';
import * as street from './street.ts';

const [, fishBread = food.golden] = food.snacks;

/** The cat, about to get its fish bread. */
const emblem: Pixels = compose({ width: 32, height: 24 }, [
  [animals.catEating, 0, 6],
  [fishBread, 15, 0],
]);

export const art = { emblem, ...animals, ...food, ...street, canopy, corner, lantern, stallAcross, stallAlong };
