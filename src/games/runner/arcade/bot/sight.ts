import { CHILD_ON_SCREEN, SCREEN, TILE } from '../../sizes.ts';
import type { Child, Column, Pickup, State } from '../state.ts';
import { gapOf } from '../tiger.ts';

/** What is on screen. The bot plays copies of it forward to see what a move would bring. */
export interface Sight {
  now: number;
  child: Child;
  jumpHeld: boolean;
  land: Column[];
  pickups: Pickup[];
  /** Pixels from the child to the tiger. */
  gap: number;
}

/** Only a ledge can change, so other columns are copied once and then shared. */
export function copySight(sight: Sight): Sight {
  const land = sight.land.map((column) => (column.surface === 'ledge' ? { ...column } : column));
  return { ...sight, child: { ...sight.child }, land };
}

export function see(state: State): Sight {
  const left = state.child.x - CHILD_ON_SCREEN;
  const isShown = ({ x }: { x: number }): boolean => x + TILE > left && x < left + SCREEN.width;
  return {
    now: state.now,
    child: { ...state.child },
    jumpHeld: false,
    land: state.land.filter(isShown).map((column) => ({ ...column })),
    pickups: state.pickups.filter(isShown).map((pickup) => ({ ...pickup })),
    gap: Math.min(gapOf(state), CHILD_ON_SCREEN),
  };
}
