import { compose, type Pixels } from 'oraksil';
import { COATS, catSprites } from './cats.ts';
import { dog, dogAsleep, pawPrint, snore } from './dogs.ts';
import { chilli, flame, golden, heart, puff, snackHalos, snacks, sparkle, steam } from './food.ts';
import { corner, lantern, stallAcross, stallAlong } from './stalls.ts';
import * as street from './street.ts';

/** Screen pixels to one pixel of the art. */
export const PIXEL = 4;

const cat = catSprites(COATS.calico);
const [, fishBread = golden] = snacks;

/** The cat, about to get its fish bread. */
const emblem: Pixels = compose({ width: 32, height: 24 }, [
  [cat.catEating[0] ?? golden, -1, 1],
  [fishBread, 15, 0],
]);

const dogs = { dog, dogAsleep, pawPrint, snore };
const food = { chilli, flame, golden, heart, puff, snackHalos, snacks, sparkle, steam };

export const art = { emblem, ...cat, ...dogs, ...food, ...street, corner, lantern, stallAcross, stallAlong };

export type Sprite = keyof typeof art;
