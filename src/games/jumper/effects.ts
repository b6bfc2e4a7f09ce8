import { colours } from 'oraksil';
import { type Burst, type Effect, pointsLabel } from 'oraksil/browser';
import type { Sprite } from './art/index.ts';
import type { Word } from './text.ts';

const { amber, brown, clay, lime, orange, red, white, yellow } = colours;

export const dust = (count: number): Burst<Sprite> => ({
  count,
  sprite: 'puff',
  scatter: 12,
  angle: [170, 370],
  speed: [0.6, 2],
  life: [10, 18],
});
export const stars = (count: number, speed: number): Burst<Sprite> => ({
  count,
  sprite: 'sparkle',
  speed: [1, speed],
  life: [18, 36],
});
export const chips = (count: number, shades: number[], scatter = 4): Burst<Sprite> => ({
  count,
  colours: shades,
  gravity: 0.25,
  size: [2, 3],
  scatter,
});

export const sharedEffects = {
  jumped: { bursts: [dust(3)] },
  landed: { bursts: [dust(4)] },
  fired: { bursts: [{ count: 3, colours: [yellow, lime], angle: [230, 310], life: [6, 10] }] },
  hurt: { bursts: [stars(6, 5), chips(14, [white, red])], shake: 9, flash: red },
  fell: { bursts: [{ ...stars(12, 9), angle: [240, 300] }], shake: 8 },
  rescued: { bursts: [dust(10)], ring: { radius: 50, colour: white } },
  meteorShot: { bursts: [chips(14, [clay, brown, orange, yellow]), dust(3)], label: pointsLabel, shake: 2 },
  comboRose: { label: (value, words) => `${words.combo} ×${value}`, labelColour: amber },
} satisfies Record<string, Effect<Sprite, Word>>;
