import { TILE } from '../columns.ts';
import { CHILD_ON_SCREEN, type Child, type Column, SCREEN, type State, type Treat } from '../state.ts';
import { gapOf } from '../tiger.ts';

/** What is on screen. The bot plays copies of it forward to see what a move would bring. */
export interface Sight {
  clock: number;
  child: Child;
  jumpHeld: boolean;
  land: Column[];
  treats: Treat[];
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
    clock: state.clock,
    child: { ...state.child },
    jumpHeld: false,
    land: state.land.filter(isShown).map((column) => ({ ...column })),
    treats: state.treats.filter(isShown).map((treat) => ({ ...treat })),
    gap: state.tiger ? Math.min(gapOf(state, state.tiger), CHILD_ON_SCREEN) : CHILD_ON_SCREEN,
  };
}
