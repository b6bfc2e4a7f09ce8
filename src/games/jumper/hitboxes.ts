import type { Mask, Vector } from 'oraksil';
import type { Hitbox } from 'oraksil/browser';
import { SPECIES } from './enemies.ts';
import { METEOR_MASK } from './meteors.ts';
import { masks, poseCorner } from './poses.ts';
import type { State } from './state.ts';

const centred = (mask: Mask, { x, y }: Vector): Hitbox => ({ mask, x: x - mask.width / 2, y: y - mask.height / 2 });

/** The shapes that the rules test, for the workshop to draw. */
export function hitboxes({ rabbit, ledges, meteors, enemies }: State): Hitbox[] {
  return [
    ...ledges.filter((ledge) => ledge.present),
    ...meteors.map((meteor) => centred(METEOR_MASK, meteor)),
    ...enemies.map((enemy) => centred(SPECIES[enemy.kind].mask, enemy)),
    { ...poseCorner(rabbit), mask: masks[rabbit.pose] },
  ];
}
