import { colours } from 'oraksil';
import { type Effect, pointsLabel } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import { debris, dust, sharedEffects, sparkles } from '../effects.ts';
import type { Word } from '../text.ts';
import type { RunnerEvent } from './state.ts';

const { amber, clay, cream, cyan, green, lime, orange, pink, red, sand, white, yellow } = colours;

export const effects: Record<RunnerEvent, Effect<Sprite, Word>> = {
  ...sharedEffects,
  slid: { bursts: [dust(6, [280, 360])] },
  sprang: { bursts: [{ ...sparkles(10), angle: [240, 320] }], ring: { radius: 90, colour: yellow }, shake: 5 },
  skated: { bursts: [{ ...debris(12, [white, cyan]), angle: [270, 350] }] },
  cracked: { bursts: [debris(8, [sand, clay])], shake: 2 },
  crumbled: { bursts: [debris(5, [sand, clay]), dust(1)] },
  stumbled: { bursts: [sparkles(5), debris(14, [orange, red, white])], shake: 10 },
  bumped: { bursts: [sparkles(4), dust(5, [100, 260])], shake: 7 },
  persimmonTaken: { bursts: [sparkles(1), { ...debris(5, [orange, amber, green]), life: [10, 18] }] },
  goldenTaken: {
    bursts: [sparkles(9)],
    ring: { radius: 60, colour: yellow },
    label: pointsLabel,
    labelColour: yellow,
  },
  multiplierRose: { ring: { radius: 80, colour: orange }, label: (value) => `×${value}`, labelColour: amber },
  cakeTaken: { bursts: [sparkles(6)], label: (_, words) => words.gotCake },
  tossed: { bursts: [debris(5, [white, pink])] },
  seasonBegan: { bursts: [sparkles(12)], ring: { radius: 160, colour: cream } },
  munched: { bursts: [debris(16, [white, pink, yellow, lime])], label: (_, words) => words.munch },
  roared: { label: (_, words) => words.roar, labelColour: red, shake: 6 },
  caught: {
    bursts: [{ ...dust(24, [0, 360]), speed: [2, 7], life: [25, 50] }, sparkles(8)],
    shake: 14,
    flash: orange,
  },
};
