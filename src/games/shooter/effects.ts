import { colours } from 'oraksil';
import { type Burst, type Effect, pointsLabel } from 'oraksil/browser';
import type { Sprite } from './art/index.ts';
import type { ShooterEvent } from './events.ts';
import type { Word } from './text.ts';

const { white, yellow, amber, orange, cyan, lime, pink, neon, slate, clay } = colours;

const embers = (count: number, speed: number): Burst<Sprite> => ({
  count,
  colours: [yellow, amber, orange],
  speed: [1, speed],
  life: [15, 40],
});
const wreckage = (count: number): Burst<Sprite> => ({
  count,
  colours: [slate, clay],
  speed: [1, 5],
  size: [2, 4],
  gravity: 0.12,
  life: [25, 50],
});
const fire = (sprite: Sprite, count: number, scatter: number): Burst<Sprite> => ({
  sprite,
  count,
  scatter,
  speed: [0, scatter / 16],
  life: [20, 34],
});

export const effects: Partial<Record<ShooterEvent, Effect<Sprite, Word>>> = {
  grazed: { bursts: [{ count: 3, colours: [white, cyan], speed: [3, 6], life: [8, 14], size: [1, 2] }] },
  hit: { ring: { radius: 70, colour: neon }, shake: 4 },
  craneLost: {
    bursts: [
      fire('fireball', 1, 0),
      { sprite: 'plume', count: 18, speed: [1, 7], life: [40, 70], gravity: 0.04 },
      embers(20, 8),
    ],
    ring: { radius: 220, colour: white },
    shake: 10,
    flash: neon,
  },
  bombed: {
    bursts: [{ sprite: 'plume', count: 40, speed: [4, 16], life: [35, 70], drag: 0.97 }],
    shake: 7,
    flash: cyan,
  },
  multiplierRaised: { ring: { radius: 50, colour: amber }, label: (step) => `×${step}`, labelColour: amber },
  saved: { label: (_, words) => words.saved, labelColour: cyan },
  coinTaken: { bursts: [{ count: 1, colours: [yellow], speed: [2, 4], life: 12 }] },
  powerTaken: { ring: { radius: 44, colour: cyan }, label: (_, words) => words.powerUp, labelColour: cyan },
  bonusScored: { ring: { radius: 44, colour: yellow }, label: pointsLabel, labelColour: yellow },
  bombGained: { ring: { radius: 60, colour: lime }, label: (_, words) => words.spareBomb, labelColour: lime },
  lifeGained: { ring: { radius: 80, colour: pink }, label: (_, words) => words.spareLife, labelColour: pink },
  chipped: { bursts: [{ sprite: 'spark', count: 1, scatter: 6, speed: [0, 2], life: 8 }] },
  destroyed: { bursts: [fire('puff', 1, 0), embers(7, 5), wreckage(3)], label: pointsLabel },
  sunk: {
    bursts: [fire('fireball', 3, 26), embers(24, 8), wreckage(14)],
    ring: { radius: 110, colour: amber },
    shake: 4,
    label: pointsLabel,
    labelColour: yellow,
  },
  laserLit: { shake: 3 },
  turretLost: {
    bursts: [fire('fireball', 1, 0), embers(18, 7), wreckage(10)],
    shake: 4,
    label: pointsLabel,
    labelColour: yellow,
  },
  phaseBroken: {
    bursts: [fire('fireball', 4, 60), embers(40, 11)],
    ring: { radius: 420, colour: yellow },
    shake: 8,
    label: pointsLabel,
    labelColour: yellow,
  },
  phaseOutlasted: { ring: { radius: 420, colour: slate }, label: (_, words) => words.outlasted },
  blasted: { bursts: [fire('fireball', 1, 0), embers(8, 6), wreckage(3)], shake: 3 },
  bossSunk: {
    bursts: [fire('fireball', 16, 90), embers(70, 14), wreckage(40)],
    ring: { radius: 600, colour: white },
    shake: 14,
    flash: white,
  },
};
