import type { BossName } from './bosses.ts';
import type { EnemyKind } from './enemy-kinds.ts';
import type { FormationName } from './formations.ts';
import type { STARTS } from './state.ts';

type Wave = `${EnemyKind} ${FormationName}`;

/** A part of a stage: waves, or a boss. Waves in an inner list come together. */
export type Section = {
  /** From 0. */
  readonly stage: number;
  /** The practice start that begins here, and the power that it gives. */
  readonly start?: (typeof STARTS)[number];
  readonly power?: number;
} & ({ readonly waves: readonly (Wave | readonly Wave[])[] } | { readonly boss: BossName });

// biome-ignore format: a few waves to a line
export const SECTIONS: readonly [Section, ...Section[]] = [
  { stage: 0, start: 'stage1', power: 0, waves: [
    'rayKite line', 'rayKite line', 'rayKite vee', 'magpie loop', 'rayKite pincer', 'gunboat alone',
    'rayKite loop', 'magpie vee', 'lantern abreast', 'magpie pincer', ['gunboat alone', 'rayKite line'],
  ] },
  { stage: 0, start: 'kite', power: 3, boss: 'kite' },
  { stage: 0, waves: [
    'magpie line', ['rayKite vee', 'rayKite loop'], 'lantern abreast', 'magpie pincer', ['gunboat alone', 'rayKite loop'],
    'magpie vee', ['rayKite pincer', 'rayKite line'], 'hornet line', ['lantern abreast', 'magpie loop'], 'gunboat pair',
  ] },
  { stage: 0, start: 'crab', power: 5, boss: 'crab' },

  { stage: 1, start: 'stage2', power: 6, waves: [
    'hornet line', ['magpie loop', 'rayKite vee'], 'hornet vee', ['lantern abreast', 'rayKite pincer'], 'gunboat pair',
    'magpie pincer', ['hornet loop', 'rayKite line'], 'lantern vee', ['gunboat alone', 'magpie pincer'], 'hornet pincer',
  ] },
  { stage: 1, start: 'drum', power: 8, boss: 'drum' },
  { stage: 1, waves: [
    ['magpie loop', 'magpie loop'], ['hornet vee', 'rayKite line'], ['gunboat alone', 'hornet line'], 'lantern line',
    ['magpie pincer', 'rayKite vee'], ['gunboat pair', 'rayKite loop'], 'hornet loop', ['lantern abreast', 'magpie line'],
    'hornet pincer', ['gunboat pair', 'magpie vee'],
  ] },
  { stage: 1, start: 'ray', power: 9, boss: 'ray' },

  { stage: 2, start: 'stage3', power: 9, waves: [
    ['magpie pincer', 'rayKite vee'], ['gunboat pair', 'rayKite line'], ['hornet loop', 'magpie line'], 'lantern vee',
    ['hornet pincer', 'gunboat alone'], ['magpie vee', 'magpie loop'], ['lantern loop', 'rayKite pincer'],
    ['gunboat pair', 'hornet line'], ['hornet vee', 'magpie pincer'],
  ] },
  { stage: 2, start: 'goblin', power: 9, boss: 'goblin' },
  { stage: 2, waves: [
    ['lantern pincer', 'rayKite line'], ['gunboat pair', 'magpie loop'], ['hornet vee', 'hornet line'],
    ['lantern abreast', 'magpie pincer'], ['gunboat alone', 'hornet loop'], ['rayKite pincer', 'lantern vee'],
    ['hornet pincer', 'magpie vee'], ['gunboat pair', 'gunboat alone'],
  ] },
  { stage: 2, start: 'turtle', power: 9, boss: 'turtle' },
];

export function sectionOf(state: { readonly section: number }): Section {
  return SECTIONS[state.section] ?? SECTIONS[0];
}
