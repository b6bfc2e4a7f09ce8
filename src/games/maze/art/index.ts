import { compose, type Pixels } from 'oraksil';
import { catBack, catEating, catFront, catSide, catSitting, dog, dogAsleep, dogHalo, pawPrint } from './animals.ts';
import { golden, heart, puff, snackHalos, snacks, sparkle, steam } from './food.ts';
import { canopy, corner, lantern, stallAcross, stallAlong } from './stalls.ts';
import * as street from './street.ts';

/** Screen pixels to one pixel of the art. */
export const PIXEL = 4;

const [, fishBread = golden] = snacks;

/** The cat, about to get its fish bread. */
const emblem: Pixels = compose({ width: 32, height: 24 }, [
  [catEating, 0, 6],
  [fishBread, 15, 0],
]);

const animals = { catBack, catEating, catFront, catSide, catSitting, dog, dogAsleep, dogHalo, pawPrint };
const food = { golden, heart, puff, snackHalos, snacks, sparkle, steam };

export const art = { emblem, ...animals, ...food, ...street, canopy, corner, lantern, stallAcross, stallAlong };

export type Sprite = keyof typeof art;
