import { TILE } from '../../sizes.ts';
import { type Buttons, moveChild, touchesHazard } from '../child.ts';
import { groundY, isSolidGround } from '../columns.ts';
import type { RunnerTuning } from '../state.ts';
import type { Sight } from './sight.ts';

export type Trouble = 'wall' | 'hazard' | 'pit';

/** Plays what was seen one tick on, with the game's own movement, and says what went wrong in it. */
export function simulate(sight: Sight, buttons: Buttons, tuning: RunnerTuning): Trouble | undefined {
  const { child, land } = sight;
  const { wall } = moveChild(child, land, buttons, buttons.jump && !sight.jumpHeld, ++sight.now, tuning);
  sight.jumpHeld = buttons.jump;
  if (child.y > groundY(0)) return 'pit';
  return touchesHazard(child, land, tuning) ? 'hazard' : wall && 'wall';
}

/** Whether the child has got to the end of what can be seen. */
export function isOutOfSight({ child, land }: Sight): boolean {
  return child.x + TILE / 2 > (land.at(-1)?.x ?? 0) + TILE;
}

/** Whether the last thing that can be seen is a pit, or a ledge over one. */
export function endsInPit({ land }: Sight): boolean {
  const last = land.at(-1);
  return last !== undefined && !isSolidGround(last);
}
