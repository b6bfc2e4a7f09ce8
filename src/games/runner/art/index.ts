import * as child from './child.ts';
import * as distance from './distance.ts';
import { cliffEdge, drum, grass, ice, ledge, rock, stone, turf } from './ground.ts';
import { branchStem, lowBranch, spike } from './hazards.ts';
import * as things from './things.ts';
import * as tiger from './tiger.ts';
import { farPine, trees } from './trees.ts';

/** Screen pixels to one pixel of the art. */
export const PIXEL = 2;

// biome-ignore format: one source file to a line
export const art = {
  ...child,
  ...tiger,
  ...things,
  cliffEdge, drum, grass, ice, ledge, rock, stone, turf,
  branchStem, lowBranch, spike,
  farPine, trees,
  ...distance,
};

export type Sprite = keyof typeof art;
