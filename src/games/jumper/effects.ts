import { colours } from 'oraksil';
import { type Burst, type Effect, pointsLabel } from 'oraksil/browser';
import type { Sprite } from './art/index.ts';
import { GIFT_KINDS } from './pickups.ts';
import type { JumperEvent } from './state.ts';
import type { Word } from './text.ts';

const { amber, brown, clay, copper, cyan, lime, orange, pink, red, silver, white, yellow } = colours;

const dust = (count: number): Burst<Sprite> => ({
  count,
  sprite: 'puff',
  scatter: 12,
  angle: [170, 370],
  speed: [0.6, 2],
  life: [10, 18],
});
const stars = (count: number, speed: number): Burst<Sprite> => ({
  count,
  sprite: 'sparkle',
  speed: [1, speed],
  life: [18, 36],
});
const chips = (count: number, shades: number[], scatter = 4): Burst<Sprite> => ({
  count,
  colours: shades,
  gravity: 0.25,
  size: [2, 3],
  scatter,
});

export const effects: Record<JumperEvent, Effect<Sprite, Word>> = {
  jumped: { bursts: [dust(3)] },
  landed: { bursts: [dust(4)] },
  sprang: { bursts: [{ ...stars(8, 7), angle: [235, 305] }], ring: { radius: 56, colour: yellow }, shake: 3 },
  cracked: { bursts: [{ ...chips(6, [copper, clay], 28), speed: [0, 1] }] },
  crumbled: { bursts: [chips(18, [copper, clay, brown], 32)] },
  fired: { bursts: [{ count: 3, colours: [yellow, lime], angle: [230, 310], life: [6, 10] }] },
  hurt: { bursts: [stars(6, 5), chips(14, [white, red])], shake: 9, flash: red },
  shieldLost: { bursts: [chips(20, [cyan, white], 20)], ring: { radius: 60, colour: cyan }, shake: 4 },
  fell: { bursts: [{ ...stars(12, 9), angle: [240, 300] }], shake: 8 },
  rescued: { bursts: [dust(10)], ring: { radius: 50, colour: white } },
  meteorAnnounced: { ring: { radius: 40, colour: red } },
  meteorShot: { bursts: [chips(14, [clay, brown, orange, yellow]), dust(3)], label: pointsLabel, shake: 2 },
  killed: { bursts: [{ ...dust(6), angle: [0, 360] }, stars(4, 4)], label: pointsLabel, shake: 2 },
  stomped: { bursts: [dust(8), stars(5, 4)], ring: { radius: 40, colour: white }, label: pointsLabel, shake: 4 },
  comboRose: { label: (value, words) => `${words.combo} ×${value}`, labelColour: amber },
  ricocheted: { bursts: [{ count: 5, colours: [silver, orange], life: [8, 14] }] },
  cakeTaken: { bursts: [stars(6, 3), chips(9, [pink, white, lime])], label: pointsLabel, labelColour: yellow },
  giftTaken: {
    bursts: [stars(8, 4)],
    ring: { radius: 50, colour: cyan },
    label: (value, words) => words[GIFT_KINDS[value] ?? 'shot'],
    labelColour: cyan,
  },
  gongStruck: { ring: { radius: 420, colour: amber }, shake: 7, flash: yellow },
  moonCame: { bursts: [stars(12, 6)], label: (_, words) => words.moonNear, labelColour: yellow },
  moonReached: {
    bursts: [
      stars(30, 10),
      { ...chips(70, [pink, lime, yellow, cyan]), speed: [4, 14], angle: [200, 340], life: [50, 100] },
    ],
    ring: { radius: 260, colour: yellow },
    label: pointsLabel,
    labelColour: yellow,
    flash: white,
  },
};
