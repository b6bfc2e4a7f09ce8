import { blastArt } from './blasts.ts';
import { bossArt } from './bosses.ts';
import { bulletArt } from './bullets.ts';
import { craneArt } from './crane.ts';
import { enemyArt } from './enemies.ts';
import { hudArt } from './hud.ts';
import { islandArt } from './islands.ts';
import { pickupArt } from './pickups.ts';
import { seaArt } from './sea.ts';
import { turtleArt } from './turtle.ts';

/** Screen pixels to one pixel of the art. */
export const PIXEL = 2;

export const art = {
  ...craneArt,
  ...enemyArt,
  ...bossArt,
  ...turtleArt,
  ...bulletArt,
  ...pickupArt,
  ...blastArt,
  ...seaArt,
  ...islandArt,
  ...hudArt,
};

export type Sprite = keyof typeof art;
