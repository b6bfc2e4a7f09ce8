import { colours } from 'oraksil';
import { type Effect, pointsLabel } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import { chips, dust, sharedEffects, stars } from '../effects.ts';
import type { Word } from '../text.ts';
import { POWER_UP_KINDS } from './pickups.ts';
import type { JumperEvent } from './state.ts';

const { amber, brown, clay, copper, cyan, lime, orange, pink, red, silver, white, yellow } = colours;

export const effects: Record<JumperEvent, Effect<Sprite, Word>> = {
  ...sharedEffects,
  sprang: { bursts: [{ ...stars(8, 7), angle: [235, 305] }], ring: { radius: 56, colour: yellow }, shake: 3 },
  cracked: { bursts: [{ ...chips(6, [copper, clay], 28), speed: [0, 1] }] },
  crumbled: { bursts: [chips(18, [copper, clay, brown], 32)] },
  shieldLost: { bursts: [chips(20, [cyan, white], 20)], ring: { radius: 60, colour: cyan }, shake: 4 },
  meteorAnnounced: { ring: { radius: 40, colour: red } },
  killed: { bursts: [{ ...dust(6), angle: [0, 360] }, stars(4, 4)], label: pointsLabel, shake: 2 },
  stomped: { bursts: [dust(8), stars(5, 4)], ring: { radius: 40, colour: white }, label: pointsLabel, shake: 4 },
  ricocheted: { bursts: [{ count: 5, colours: [silver, orange], life: [8, 14] }] },
  cakeTaken: { bursts: [stars(6, 3), chips(9, [pink, white, lime])], label: pointsLabel, labelColour: yellow },
  giftTaken: {
    bursts: [stars(8, 4)],
    ring: { radius: 50, colour: cyan },
    label: (value, words) => words[POWER_UP_KINDS[value] ?? 'shot'],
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
