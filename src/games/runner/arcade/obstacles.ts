import type { Random } from 'oraksil';
import { SEASONS } from '../seasons.ts';
import { depthOf, seasonChains, shapeOf, stateOf } from './chains.ts';
import type { RunnerTuning } from './state.ts';

/** Something to get past, as the Markov chain made it. A repair may make it smaller. */
export interface Obstacle {
  readonly kind: 'flat' | 'step' | 'spikes' | 'branch' | 'pit' | 'ledge' | 'spring';
  /** Columns. */
  width: number;
  /** The depth of the ground after it. */
  depth: number;
  /** Whether the run up to it is ice. */
  icy: boolean;
}

/** Columns generated for each piece. Repairs add to them. */
const RAW_COLUMNS = 24;

/** The chance that a season's own obstacle is used where it fits: in that season, and in the later ones. */
const OWN_SEASON_CHANCE = 0.5;
const LATER_CHANCE = 0.16;

/** Generates columns from the season's matrix, starting at a depth, and reads them as obstacles. */
export function generateObstacles(season: number, depth: number, tuning: RunnerTuning, random: Random): Obstacle[] {
  const ofYear = season % SEASONS.length;
  const has = (firstSeason: number): boolean =>
    season >= firstSeason && random.chance(ofYear === firstSeason ? OWN_SEASON_CHANCE : LATER_CHANCE);
  const states = seasonChains[ofYear]?.walk(stateOf(depth, 'flat'), RAW_COLUMNS, random) ?? [];
  const obstacles: Obstacle[] = [];
  let [level, pit] = [depth, 0];

  for (const state of states) {
    const next = depthOf(state);
    if (next < 0) {
      pit++;
      continue;
    }
    const last = obstacles.at(-1);
    const isHazard = shapeOf(state) === 'flat' && random.chance(tuning.spikeChance);
    let kind: Obstacle['kind'] = 'flat';
    if (pit > 0) kind = has(2) ? 'spring' : has(1) ? 'ledge' : 'pit';
    else if (next !== level) kind = 'step';
    else if (isHazard) kind = last?.kind !== 'spikes' && has(0) ? 'branch' : 'spikes';

    if (kind === 'spikes' && last?.kind === 'spikes') last.width++;
    else {
      const icy = SEASONS[ofYear] === 'winter' && (kind === 'pit' || kind === 'spikes') && random.chance(0.6);
      obstacles.push({ kind, width: Math.max(pit, 1), depth: next, icy });
    }
    [level, pit] = [next, 0];
  }
  return obstacles;
}
