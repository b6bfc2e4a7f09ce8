// Keeps the heroes on the screen.
import { followCamera } from 'oraksil/parts';
import { bringBack, isPlaying } from './hero.ts';
import { mapOf, tilesToGoal } from './levels.ts';
import type { GameTick, Hero, State } from './state.ts';

const FOLLOW = {
  zoom: 2,
  leastZoom: 1.5,
  margin: 56,
  speed: 0.15,
  deadZone: { width: 24, height: 48 },
  lookAhead: { x: 40 },
};

/** Two heroes who are further apart than this do not fit on the screen. */
function isFarFrom(hero: Hero, other: Hero): boolean {
  return Math.abs(hero.x - other.x) > 420 || Math.abs(hero.y - other.y) > 180;
}

/** The hero who is nearest the goal. */
function leaderOf({ heroes, level }: State): Hero | undefined {
  return heroes.filter(isPlaying).sort((a, b) => tilesToGoal(level, a) - tilesToGoal(level, b))[0];
}

/** A hero who is left behind joins the leader, as soon as the leader has somewhere to stand. */
export function keepTogether(state: State, tick: GameTick): void {
  const leader = leaderOf(state);
  if (!leader?.grounded) return;
  for (const hero of state.heroes) if (isPlaying(hero) && isFarFrom(hero, leader)) bringBack(hero, leader, tick);
}

export function moveCamera(state: State): void {
  const leader = leaderOf(state);
  const shown = state.heroes.filter((hero) => leader && isPlaying(hero) && !isFarFrom(hero, leader));
  const heads = shown.map(({ x, y }) => ({ x, y: y - 30 }));
  followCamera(state.camera, heads, { ...FOLLOW, bounds: mapOf(state.level) });
}
