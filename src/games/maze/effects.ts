import { colours } from 'oraksil';
import { type Burst, type Effect, pointsLabel } from 'oraksil/browser';
import type { Sprite } from './art/index.ts';

export const dust: Burst<Sprite> = { count: 2, sprite: 'puff', speed: [0.5, 2], scatter: 16, life: [10, 16] };

export const sharedEffects: Record<'turned' | 'bumped' | 'ate' | 'scored' | 'closed', Effect<Sprite, never>> = {
  turned: { bursts: [dust] },
  bumped: { bursts: [{ ...dust, count: 4, speed: [2, 4] }] },
  ate: {
    bursts: [
      { count: 14, colours: [colours.cream, colours.sand, colours.red], speed: [3, 8], gravity: 0.35, size: [1, 2] },
      { count: 2, sprite: 'heart', angle: [230, 310], speed: [3, 5], life: [24, 34] },
    ],
    ring: { radius: 70, colour: colours.lime },
  },
  scored: { label: pointsLabel, labelColour: colours.lime },
  closed: { ring: { radius: 160, colour: colours.cyan }, shake: 4 },
};
