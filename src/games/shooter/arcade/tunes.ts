import type { Tune } from 'oraksil/browser';
import { battle, bay, islands, strait } from '../music.ts';
import { sectionOf } from './sections.ts';
import type { State } from './state.ts';

export function music(state: State): Tune | undefined {
  const { boss, ending } = state;
  if (ending) return undefined;
  // A mid-boss, which has no turrets, comes and goes within the stage's own tune.
  if (boss && boss.turrets.length > 0) return boss.activity === 'sinking' ? undefined : battle;
  return [islands, strait, bay][sectionOf(state).stage];
}
