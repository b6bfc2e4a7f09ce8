import { outline, type Pixels, resize } from 'oraksil';
import { type Pose, poses } from '../poses.ts';
import { magpie, meteor, meteorTail, toad, wisp } from './creatures.ts';
import * as items from './items.ts';
import { bricks, cassia, cloud, drum, moonBoat, plank, rock, starlight, tiles } from './platforms.ts';
import { cloudBanks, earth, galaxy, moon, planet, sky, stars } from './sky.ts';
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
  ...items,
  magpie, meteor, meteorTail, toad, wisp,
  bricks, cassia, cloud, drum, moonBoat, plank, rock, starlight, tiles,
  courtyard, mountains, pagoda, village,
  cloudBanks, earth, galaxy, moon, planet, sky, stars,
};

export type Sprite = keyof typeof art;
