import { clamp, distance, sin, type Vector } from 'oraksil';
import { hasWall, type Maze } from 'oraksil/parts';
import type { Stalls } from '../../draw/scenery.ts';
import type { MazeTuning, State } from '../state.ts';

/** Pixels from the front of a rebuild's wave to its back. */
const WAVE = 420;

function stallsOf(maze: Maze, market: number, height: number): Stalls {
  return { hasWall: (cell, side) => hasWall(maze, cell, side), market, height };
}

/** A rebuild spreads out from the cat: as the wave passes a post, the old stalls fold and the new ones spring up. */
export function stallsAt({ maze, market, rebuild, cat }: State, post: Vector, tuning: MazeTuning): Stalls {
  if (!rebuild) return stallsOf(maze, market, 1);
  const front = (1 - rebuild.ticksLeft / tuning.rebuildTicks) * 2200;
  const passed = clamp((front - distance(post, cat.centre)) / WAVE, 0, 1);
  if (passed < 0.5) return stallsOf(rebuild.from, market - 1, 1 - 2 * passed);
  return stallsOf(maze, market, 2 * passed - 1 + sin((passed - 0.5) * 360) * 0.45);
}
