import { colours } from 'oraksil';
import { type CatSprites, COATS, catSprites } from '../art/cats.ts';
import { art as sharedArt } from '../art/index.ts';

/** Each seat's cat has its own fur, hat and rim, so that colour is never all that tells two apart. */
const SEATS = [
  { coat: COATS.calico, colour: colours.cyan },
  { coat: { ...COATS.ginger, rim: 'o' }, colour: colours.orange },
  { coat: COATS.grey, colour: colours.pink },
  { coat: COATS.chef, colour: colours.yellow },
] as const;

export function seatColour(player: number): number {
  return SEATS[player]?.colour ?? colours.white;
}

const cats = SEATS.map(({ coat }) => catSprites(coat));
const framesOfAll = (pose: keyof CatSprites): CatSprites[typeof pose] => cats.flatMap((cat) => cat[pose]);

/** Each of the cat's sprites holds the first seat's frames, then the second's, and so on. */
export const art: typeof sharedArt = {
  ...sharedArt,
  catSide: framesOfAll('catSide'),
  catFront: framesOfAll('catFront'),
  catBack: framesOfAll('catBack'),
  catSitting: framesOfAll('catSitting'),
  catEating: framesOfAll('catEating'),
};
