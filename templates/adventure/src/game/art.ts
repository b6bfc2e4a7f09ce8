import { paint, paintDisc, paintGlow, pixels } from 'oraksil';
import { animatorFrame } from 'oraksil/parts';
import { frames, tags } from '../../assets/sprites.ts';

/** The name of an animation in `assets/sprites.json`. */
export type Tag = keyof typeof tags;

/** The frame of `sprites` that an animation shows after so many ticks. */
export function frameOf(tag: Tag, ticks = 0): number {
  return animatorFrame({ tag, ticks }, tags);
}

const framesOf = ({ order }: (typeof tags)[Tag]): typeof frames => order.flatMap((index) => frames[index] ?? []);

/** Most pictures are in `assets/sprites.png`. These others are text: one character is a pixel, and a space starts a row. */
export const art = {
  sprites: frames,
  emblem: framesOf(tags.dokkaebi),
  coin: framesOf(tags.coin),
  shadow: paint(12, 4, (x, y) => (y % 3 === 0 && (x < 2 || x > 9) ? '.' : 'k')),
  glow: paintGlow(64),
  smallGlow: paintGlow(12),
  puff: [3, 5, 7, 5, 3].map((size) => paintDisc(size, (_, x, y) => (x + y > size ? '1' : 'w'))),
  sparkle: [pixels('..y.. ..w.. ywwwy ..w.. ..y..'), pixels('.y. ywy .y.'), pixels('y')],
  panel: pixels(`
    .kkkkkkkkkk.
    kaaaddddaack
    kakkkkkkkkck
    kak555555kck
    kdk555555kDk
    kdk555555kDk
    kdk555555kDk
    kdk555555kDk
    kak555555kck
    kakkkkkkkkck
    kcccDDDDccck
    .kkkkkkkkkk.`),
};
