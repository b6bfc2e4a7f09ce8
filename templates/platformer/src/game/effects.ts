import { colours } from 'oraksil';
import { type Burst, type Effect, pointsLabel } from 'oraksil/browser';
import type { art } from './art.ts';
import type { text } from './text.ts';

type Sprite = keyof typeof art;

const dust = (count: number): Burst<Sprite> => ({
  count,
  sprite: 'puff',
  angle: [170, 370],
  speed: [0.3, 1],
  life: [10, 18],
});
const sparkles = (count: number, speed: number): Burst<Sprite> => ({ count, sprite: 'sparkle', speed: [0.5, speed] });

/** What is seen for each event. */
export const effects = {
  jumped: { bursts: [dust(2)] },
  landed: { bursts: [dust(3)] },
  tangerine: { bursts: [sparkles(5, 1.5)] },
  heart: { bursts: [sparkles(8, 2)], ring: { radius: 18, colour: colours.pink } },
  stomped: { bursts: [dust(8), sparkles(4, 2)], label: pointsLabel, shake: 2 },
  hurt: { bursts: [{ count: 14, colours: [colours.white, colours.red], speed: [1, 3], gravity: 0.1 }], shake: 5 },
  returned: { bursts: [dust(8)], ring: { radius: 22, colour: colours.white } },
  checkpoint: { bursts: [sparkles(12, 2.5)], label: (_, words) => words.checkpoint },
  cleared: { bursts: [sparkles(30, 4)], label: pointsLabel, labelColour: colours.yellow },
} satisfies Record<string, Effect<Sprite, keyof typeof text.en>>;
