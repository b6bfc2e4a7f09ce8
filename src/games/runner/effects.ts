import { colours } from 'oraksil';
import { type Burst, type Effect, pointsLabel } from 'oraksil/browser';
import type { Sprite } from './art/index.ts';
import type { RunnerEvent } from './state.ts';
import type { Word } from './text.ts';

const { amber, blue, clay, cream, cyan, green, lime, orange, pink, red, sand, white, yellow } = colours;

function kicked(count: number, angle: [number, number] = [180, 360]): Burst<Sprite> {
  return { count, sprite: 'dust', angle, speed: [1, 3], life: [12, 22], scatter: 6 };
}

function glitter(count: number): Burst<Sprite> {
  return { count, sprite: 'twinkle', speed: [2, 6], life: [14, 28] };
}

function crumbs(count: number, shades: number[]): Burst<Sprite> {
  return { count, colours: shades, speed: [2, 6], size: [2, 4], gravity: 0.35, scatter: 10 };
}

export const effects: Record<RunnerEvent, Effect<Sprite, Word>> = {
  jumped: { bursts: [kicked(3, [170, 230])] },
  landed: { bursts: [kicked(5)] },
  slid: { bursts: [kicked(6, [280, 360])] },
  sprang: { bursts: [{ ...glitter(10), angle: [240, 320] }], ring: { radius: 90, colour: yellow }, shake: 5 },
  skated: { bursts: [{ ...crumbs(12, [white, cyan]), angle: [270, 350] }] },
  cracked: { bursts: [crumbs(8, [sand, clay])], shake: 2 },
  crumbled: { bursts: [crumbs(5, [sand, clay]), kicked(1)] },
  stumbled: { bursts: [glitter(5), crumbs(14, [orange, red, white])], shake: 10 },
  bumped: { bursts: [glitter(4), kicked(5, [100, 260])], shake: 7 },
  spiked: { bursts: [glitter(8), crumbs(18, [red, white, yellow])], shake: 12, flash: red },
  fell: { bursts: [{ ...kicked(14, [245, 295]), speed: [4, 11] }], shake: 8 },
  flagReached: {
    bursts: [{ ...crumbs(80, [blue, yellow, white, red, lime]), speed: [5, 15], angle: [210, 330], life: [40, 80] }],
    label: pointsLabel,
    labelColour: yellow,
  },
  persimmonTaken: { bursts: [glitter(1), { ...crumbs(5, [orange, amber, green]), life: [10, 18] }] },
  goldenTaken: {
    bursts: [glitter(9)],
    ring: { radius: 60, colour: yellow },
    label: pointsLabel,
    labelColour: yellow,
  },
  multiplierRose: { ring: { radius: 80, colour: orange }, label: (value) => `×${value}`, labelColour: amber },
  cakeTaken: { bursts: [glitter(6)], label: (_, words) => words.gotCake },
  tossed: { bursts: [crumbs(5, [white, pink])] },
  seasonBegan: { bursts: [glitter(12)], ring: { radius: 160, colour: cream } },
  munched: { bursts: [crumbs(16, [white, pink, yellow, lime])], label: (_, words) => words.munch },
  roared: { label: (_, words) => words.roar, labelColour: red, shake: 6 },
  caught: {
    bursts: [{ ...kicked(24, [0, 360]), speed: [2, 7], life: [25, 50] }, glitter(8)],
    shake: 14,
    flash: orange,
  },
};
