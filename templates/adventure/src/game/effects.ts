import { colours } from 'oraksil';
import { type Burst, type Effect, pointsLabel } from 'oraksil/browser';
import { ITEMS } from './bag.ts';
import type { Sprite, Word } from './screen.ts';

const smoke = (count: number, scatter: number): Burst<Sprite> => ({
  count,
  scatter,
  sprite: 'puff',
  speed: [0.3, 1.2],
});
const sparkles = (count: number, speed: number): Burst<Sprite> => ({ count, sprite: 'sparkle', speed: [0.5, speed] });

/** What is seen for each event. */
export const effects = {
  hit: { bursts: [{ count: 8, colours: [colours.white, colours.sand], speed: [1, 3] }], shake: 2 },
  defeated: { bursts: [smoke(9, 4), sparkles(4, 2)], label: pointsLabel },
  hurt: { bursts: [{ count: 12, colours: [colours.white, colours.red], speed: [1, 3] }], shake: 5 },
  healed: { bursts: [sparkles(8, 1.5)], ring: { radius: 18, colour: colours.pink } },
  coin: { bursts: [sparkles(5, 1.5)] },
  found: {
    bursts: [sparkles(12, 2)],
    label: (index, words) => words[ITEMS[index] ?? 'bag'],
    labelColour: colours.yellow,
  },
  opened: { bursts: [smoke(16, 14)], shake: 3 },
  saved: { bursts: [sparkles(10, 1.5)], ring: { radius: 26, colour: colours.amber }, label: (_, words) => words.saved },
  gold: {
    bursts: [
      { count: 70, sprite: 'coin', angle: [200, 340], speed: [1, 4], gravity: 0.05, drag: 0.98, life: [60, 130] },
      sparkles(30, 4),
    ],
    shake: 4,
  },
} satisfies Record<string, Effect<Sprite, Word>>;
