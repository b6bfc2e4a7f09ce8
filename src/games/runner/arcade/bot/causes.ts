import type { GameEvent } from 'oraksil';
import { columnAt, isSolidGround } from '../columns.ts';
import type { RunnerEvent, State } from '../state.ts';

/** Names a gap by what the child had to take off from. */
function gapFallenInto({ child, land }: State): string {
  const nearSide = land.findLast((column) => column.x + column.width <= child.x && isSolidGround(column));
  if (nearSide && columnAt(land, nearSide.x + nearSide.width)?.surface === 'ledge') return 'crumbling ledge';
  if (nearSide?.surface === 'spring') return 'pit after a drum';
  return nearSide?.surface === 'ice' ? 'pit after ice' : 'pit';
}

/** The tiger catches only a child who has been slowed, so a catch is put down to what last let it gain. */
export function causeOf({ name }: GameEvent<RunnerEvent>, state: State): string | undefined {
  if (name === 'fell') return gapFallenInto(state);
  if (name === 'bumped') return 'wall';
  if (name !== 'stumbled') return undefined;
  const { child, land } = state;
  const isBranch = [-1, 1].some((side) => columnAt(land, child.x + side * child.halfWidth)?.feature === 'branch');
  return isBranch ? 'branch' : 'spikes';
}
