// A mask marks which pixels of a picture can hit. Changing one changes the rules, and so needs a new revision.

import { type Mask, mask, maskOf } from 'oraksil';
import { PIXEL, type Pose, poses } from './poses.ts';

/** One for each picture of the rabbit, like Pygame's mask.from_surface. */
export const RABBIT_MASKS = Object.fromEntries(
  Object.entries(poses).map(([pose, picture]) => [pose, maskOf(picture, { scale: PIXEL })]),
) as Readonly<Record<Pose, Mask>>;

/** The rock hurts, and its flames do not. */
export const METEOR_MASK = mask(
  `
  ...#####...
  ..#######..
  .#########.
  ###########
  ###########
  ###########
  ###########
  ###########
  .#########.
  ..#######..
  ...#####...`,
  PIXEL,
);
