import { type Gait, isSnagged, type Moves } from './child.ts';
import { groundY, isPit, TILE } from './columns.ts';
import { CHILD_ON_SCREEN, type Child, type Column, type RunnerTuning, type State, type Treat, WIDTH } from './state.ts';
import { gapOf } from './tiger.ts';

/** What is on screen. The bot plays copies of it forward to see what a move would bring. */
export interface Scene {
  clock: number;
  child: Child;
  jumpHeld: boolean;
  land: Column[];
  treats: Treat[];
  /** Pixels from the child to the tiger. */
  gap: number;
}

/** Only a ledge can change, so other columns are copied once and then shared. */
export function copyScene(scene: Scene): Scene {
  const land = scene.land.map((column) => (column.surface === 'ledge' ? { ...column } : column));
  return { ...scene, child: { ...scene.child }, land };
}

export function sceneOf(state: State): Scene {
  const left = state.child.x - CHILD_ON_SCREEN;
  const isShown = ({ x }: { x: number }): boolean => x + TILE > left && x < left + WIDTH;
  return {
    clock: state.clock,
    child: { ...state.child },
    jumpHeld: false,
    land: state.land.filter(isShown).map((column) => ({ ...column })),
    treats: state.treats.filter(isShown).map((treat) => ({ ...treat })),
    gap: state.tiger ? Math.min(gapOf(state, state.tiger), CHILD_ON_SCREEN) : CHILD_ON_SCREEN,
  };
}

export type Trouble = 'wall' | 'snag' | 'pit';

/** Plays a scene one tick on, with the game's own movement, and says what went wrong in it. */
export function advance(scene: Scene, moves: Moves, gait: Gait, tuning: RunnerTuning): Trouble | undefined {
  const { child, land } = scene;
  const { wall } = gait(child, land, moves, moves.jump && !scene.jumpHeld, ++scene.clock, tuning);
  scene.jumpHeld = moves.jump;
  if (child.y > groundY(0)) return 'pit';
  return isSnagged(child, land, tuning) ? 'snag' : wall && 'wall';
}

/** Whether the child has got to the end of what can be seen. */
export function isOutOfSight({ child, land }: Scene): boolean {
  return child.x + TILE / 2 > (land.at(-1)?.x ?? 0) + TILE;
}

/** Whether the last thing that can be seen is a pit. */
export function endsInPit({ land }: Scene): boolean {
  const last = land.at(-1);
  return last !== undefined && isPit(last);
}
