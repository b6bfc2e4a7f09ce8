import { outline, type Pixels, resize } from 'oraksil';
import { poses } from '../poses.ts';
import type { Pose } from '../state.ts';
import { magpie, meteor, meteorTail, toad, wisp } from './creatures.ts';
import { cloudBanks, earth, galaxy, moon, planet, sky, stars } from './heavens.ts';
import { bricks, cassia, cloud, drum, moonBoat, plank, rock, starlight, tiles } from './ledges.ts';
import * as things from './things.ts';
import { courtyard, mountains, pagoda, village } from './town.ts';

export { PIXEL } from '../poses.ts';

const rabbit = Object.fromEntries(Object.entries(poses).map(([pose, picture]) => [pose, outline(picture)])) as Record<
  Pose,
  Pixels
>;

// biome-ignore format: one source file to a line
export const art = {
  ...rabbit,
  emblem: resize(rabbit.fall, { width: 2 * rabbit.fall.width, height: 2 * rabbit.fall.height }),
  ...things,
  magpie, meteor, meteorTail, toad, wisp,
  bricks, cassia, cloud, drum, moonBoat, plank, rock, starlight, tiles,
  courtyard, mountains, pagoda, village,
  cloudBanks, earth, galaxy, moon, planet, sky, stars,
};

export type Sprite = keyof typeof art;
