import type { Mask, Vector } from 'oraksil';
import type { Hitbox } from 'oraksil/browser';
import { METEOR_MASK, RABBIT_MASKS } from '../masks.ts';
import { ENEMY_TYPES } from './enemies.ts';
import { rabbitCorner } from './rabbit.ts';
import type { State } from './state.ts';

const centred = (mask: Mask, { x, y }: Vector): Hitbox => ({ mask, x: x - mask.width / 2, y: y - mask.height / 2 });

/** The shapes that the rules test, for the workshop to draw. */
export function hitboxes({ rabbit, platforms, meteors, enemies }: State): Hitbox[] {
  return [
    ...platforms.filter((platform) => platform.isPresent),
    ...meteors.map((meteor) => centred(METEOR_MASK, meteor)),
    ...enemies.map((enemy) => centred(ENEMY_TYPES[enemy.kind].mask, enemy)),
    { ...rabbitCorner(rabbit), mask: RABBIT_MASKS[rabbit.pose] },
  ];
}
