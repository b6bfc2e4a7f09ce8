import type { Random, Setup } from 'oraksil';
import { decorate, isPit, newColumn, roundCorners } from './columns.ts';
import { depthOf, shapeOf, stateOf, tutorialChain } from './matrices.ts';
import type { Column, RunnerTuning } from './state.ts';

export const MAP_COLUMNS = 200;
/** Columns at each end that are solid and free of spikes. */
export const CLEAR_COLUMNS = 5;
const LONGEST_SPIKE_RUN = 4;

/** The tutorial's map, before any repair. Every column takes one draw for a spike, whether it can hold one or not. */
export function drawMap(length: number, spikeChance: number, states: Random, spikes: Random): Column[] {
  return tutorialChain.walk(stateOf(0, 'flat'), length, states).map((state, index) => {
    const column = { ...newColumn(index, depthOf(state)), shape: shapeOf(state) };
    const isDrawn = spikes.next() > 1 - spikeChance;
    if (isDrawn && column.shape === 'flat' && index >= CLEAR_COLUMNS) column.feature = 'spike';
    return column;
  });
}

/** Makes both ends solid and cuts long runs of spikes. */
export function repairMap(land: Column[]): void {
  const fill = (index: number): void => {
    land[index] = newColumn(index, 0);
  };
  const lastStretch = land.length - CLEAR_COLUMNS;
  let spikes = 0;
  for (const [index, column] of land.entries()) {
    const isAtEnd = index < CLEAR_COLUMNS || index >= lastStretch;
    if (isAtEnd && isPit(column)) fill(index);
    spikes = column.feature === 'spike' ? spikes + 1 : 0;
    if (isAtEnd || spikes > LONGEST_SPIKE_RUN) {
      column.feature = 'none';
      spikes = 0;
    }
  }
  roundCorners(land);
}

/** Classic's whole map. */
export function buildMap({ course, tuning }: Setup<RunnerTuning>): Column[] {
  const land = drawMap(MAP_COLUMNS, tuning.spikeChance, course('states', 0), course('spikes', 0));
  repairMap(land);
  decorate(land, course('ornaments', 0));
  return land;
}
