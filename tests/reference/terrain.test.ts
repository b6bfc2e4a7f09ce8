import { describe, expect, test } from 'vitest';
import { tuningOf } from '../../src/core/play/tuning.ts';
import { randomFrom } from '../../src/core/random.ts';
import { hazardOf, SPIKE, TILE } from '../../src/games/runner/columns.ts';
import { CLEAR_COLUMNS, drawMap } from '../../src/games/runner/map.ts';
import { depthOf, shapeOf, stateOf, tutorialChain } from '../../src/games/runner/matrices.ts';
import { classic } from '../../src/games/runner/tuning.ts';
import { reference } from '../support/reference.ts';

const { states, pitShare, spikeRule, maps } = reference('terrain');
const { spikeChance } = tuningOf(classic);
const SHAPES = ['roundLeft', 'flat', 'roundRight'];

function replaying(draws) {
  const left = [...draws];
  return randomFrom(() => left.shift());
}

test('the states and their matrix are those of the tutorial', () => {
  expect(tutorialChain.states).toHaveLength(states.length);
  for (const { index, depth, type, next } of states) {
    expect([depthOf(index), shapeOf(index)]).toEqual([depth, SHAPES[type]]);
    const row = tutorialChain.states.map((to) => [to, tutorialChain.chance(index, to)]);
    expect(row.filter(([, chance]) => chance > 0)).toEqual(next);
  }
});

test('in the long run each state, and pits, take the same share', () => {
  const all = tutorialChain.states;
  let shares = all.map((state) => Number(state === stateOf(0, 'flat')));
  for (let column = 0; column < 300; column++) {
    shares = all.map((to) => shares.reduce((sum, share, from) => sum + share * tutorialChain.chance(from, to), 0));
  }
  for (const { index, stationary } of states) expect(shares[index]).toBeCloseTo(stationary, 6);
  expect(shares.reduce((sum, share, state) => sum + (depthOf(state) < 0 ? share : 0), 0)).toBeCloseTo(pitShare, 6);
});

test('spikes have the numbers of the tutorial', () => {
  expect(spikeRule).toMatchObject({
    chance: spikeChance,
    clearColumns: CLEAR_COLUMNS,
    tile: TILE,
    hitFirstPx: SPIKE.first,
    hitLastPx: SPIKE.last,
    height: SPIKE.height,
  });
});

describe.each(maps)('map %#', (map) => {
  const land = drawMap(map.states.length, spikeChance, replaying(map.stateDraws), replaying(map.spikeDraws));

  test('the same draws give the same columns', () => {
    expect(land.map(({ depth, shape }) => stateOf(depth, shape))).toEqual(map.states);
  });

  test('the same columns have spikes, which hurt in the same places', () => {
    expect([...land.keys()].filter((index) => land[index].feature === 'spike')).toEqual(map.spikeColumns);
    const zones = land.flatMap((column) => hazardOf(column) ?? []);
    expect(zones.map(({ x, y, width }) => [x, x + width - 1, y])).toEqual(map.hitZones);
  });
});
