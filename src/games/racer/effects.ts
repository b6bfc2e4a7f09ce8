import { colours } from 'oraksil';
import type { Burst, Effect } from 'oraksil/browser';
import type { Sprite } from './art/index.ts';

/** The road rushes down the screen, so whatever is thrown up falls that way. */
export const sparks: Burst<Sprite> = {
  count: 14,
  colours: [colours.white, colours.yellow, colours.amber],
  speed: [2, 7],
  gravity: 0.4,
  size: [1, 2],
  blend: 'add',
};

export const crashed: Effect<Sprite, never> = {
  bursts: [
    { count: 4, sprite: 'blast', speed: [0, 2], scatter: 18, life: [14, 24] },
    { ...sparks, count: 30 },
    {
      count: 14,
      colours: [colours.orange, colours.silver, colours.ink],
      speed: [3, 9],
      gravity: 0.3,
      size: [2, 4],
      life: [25, 45],
    },
  ],
  shake: 12,
  flash: colours.red,
};

export const wrecked: Effect<Sprite, never> = {
  bursts: [{ count: 9, sprite: 'blast', speed: [1, 3], scatter: 36, life: [20, 45] }],
  ring: { radius: 130, colour: colours.amber },
  shake: 16,
};
