// What a bot reports of a run: whether it won, how far it came, and what hit it.
import { type GameEvent, type Goal, hypot, TICKS_PER_SECOND } from 'oraksil';
import { LOOKS } from '../../sizes.ts';
import { attackNameOf } from '../bosses.ts';
import { GUNBOAT_RING_SPEED } from '../enemy-kinds.ts';
import { HIT_BY } from '../hits.ts';
import type { State } from '../state.ts';

export const wholeCampaign: Goal<State> = {
  name: 'the end of all three stages',
  within: 16 * 60 * TICKS_PER_SECOND,
  reached: ({ ending }) => ending?.outcome === 'won' && ending.ticks <= 0,
};

const SHOTS_BY_LOOK: Readonly<Record<number, string>> = {
  [LOOKS.pellet]: "a ray kite's shot",
  [LOOKS.needle]: "a magpie's needles",
  [LOOKS.petal]: "a hornet's fan",
  [LOOKS.wisp]: "a lantern's ring",
  [LOOKS.orb]: "a gunboat's fan",
};

export function causeOf({ name, value }: GameEvent, { boss, bullets }: State): string | undefined {
  if (name !== 'hit') return undefined;
  if (value === HIT_BY.laser) return 'a laser';
  if (value === HIT_BY.enemy) return 'a crash into an enemy';
  if (value === HIT_BY.hull) return 'a crash into a boss';
  if (boss && boss.activity !== 'arriving')
    return `the ${attackNameOf(boss).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)} attack`;
  // A gunboat's rings look like a ray kite's shots, but are slower.
  const isRing = Math.abs(hypot(bullets.vx[value] ?? 0, bullets.vy[value] ?? 0) - GUNBOAT_RING_SPEED) < 0.01;
  return isRing ? "a gunboat's ring" : SHOTS_BY_LOOK[bullets.look[value] ?? 0];
}

/** Ticks that a usual section lasts. */
const SECTION_TICKS = 3000;

/** In sections, of which each stage has four. */
export function distance({ section, sectionTicks }: State): number {
  return section + sectionTicks / (sectionTicks + SECTION_TICKS);
}
