import { type Gait, isSnagged, type Moves } from '../child.ts';
import { groundY, isPit, TILE } from '../columns.ts';
import type { RunnerTuning } from '../state.ts';
import type { Sight } from './sight.ts';

export type Trouble = 'wall' | 'snag' | 'pit';

/** Plays what was seen one tick on, with the game's own movement, and says what went wrong in it. */
export function advance(sight: Sight, moves: Moves, gait: Gait, tuning: RunnerTuning): Trouble | undefined {
  const { child, land } = sight;
  const { wall } = gait(child, land, moves, moves.jump && !sight.jumpHeld, ++sight.clock, tuning);
  sight.jumpHeld = moves.jump;
  if (child.y > groundY(0)) return 'pit';
  return isSnagged(child, land, tuning) ? 'snag' : wall && 'wall';
}

/** Whether the child has got to the end of what can be seen. */
export function isOutOfSight({ child, land }: Sight): boolean {
  return child.x + TILE / 2 > (land.at(-1)?.x ?? 0) + TILE;
}

/** Whether the last thing that can be seen is a pit. */
export function endsInPit({ land }: Sight): boolean {
  const last = land.at(-1);
  return last !== undefined && isPit(last);
}
