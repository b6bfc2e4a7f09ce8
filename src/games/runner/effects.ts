import type { Burst, Effect } from 'oraksil/browser';
import type { Sprite } from './art/index.ts';

export function dust(count: number, angle: [number, number] = [180, 360]): Burst<Sprite> {
  return { count, sprite: 'dust', angle, speed: [1, 3], life: [12, 22], scatter: 6 };
}

export function sparkles(count: number): Burst<Sprite> {
  return { count, sprite: 'twinkle', speed: [2, 6], life: [14, 28] };
}

export function debris(count: number, tints: number[]): Burst<Sprite> {
  return { count, colours: tints, speed: [2, 6], size: [2, 4], gravity: 0.35, scatter: 10 };
}

export const sharedEffects = {
  jumped: { bursts: [dust(3, [170, 230])] },
  landed: { bursts: [dust(5)] },
  fell: { bursts: [{ ...dust(14, [245, 295]), speed: [4, 11] }], shake: 8 },
} satisfies Record<string, Effect<Sprite, never>>;
