import { describe, expect, test } from 'vitest';
import { tuningOf } from '../../src/core/play/tuning.ts';
import { randomFrom } from '../../src/core/random.ts';
import {
  depthOf,
  game,
  generateLand,
  makeColumn,
  SAFE_COLUMNS,
  shapeOf,
  spikeBox,
  TILE,
  terrainChain,
} from '../../src/games/runner/classic/rules.ts';
import { reference } from '../support/reference.ts';

const { states, pitShare, spikeRule, maps } = reference('terrain');
const { spikeChance } = tuningOf(game.modes.classic.tuning);
const SHAPES = ['roundLeft', 'flat', 'roundRight'];
const stateOf = (depth, shape) => states.find((state) => state.depth === depth && SHAPES[state.type] === shape).index;

function replaying(draws) {
  const left = [...draws];
  return randomFrom(() => left.shift());
}

test('the states and their matrix are those of the tutorial', () => {
  expect(terrainChain.states).toHaveLength(states.length);
  for (const { index, depth, type, next } of states) {
    expect([depthOf(index), shapeOf(index)]).toEqual([depth, SHAPES[type]]);
    const row = terrainChain.states.map((to) => [to, terrainChain.chance(index, to)]);
    expect(row.filter(([, chance]) => chance > 0)).toEqual(next);
  }
});

test('in the long run each state, and pits, take the same share', () => {
  const all = terrainChain.states;
  let shares = all.map((state) => Number(state === stateOf(0, 'flat')));
  for (let column = 0; column < 300; column++) {
    shares = all.map((to) => shares.reduce((sum, share, from) => sum + share * terrainChain.chance(from, to), 0));
  }
  for (const { index, stationary } of states) expect(shares[index]).toBeCloseTo(stationary, 6);
  expect(shares.reduce((sum, share, state) => sum + (depthOf(state) < 0 ? share : 0), 0)).toBeCloseTo(pitShare, 6);
});

test('spikes have the numbers of the tutorial', () => {
  const spike = spikeBox(makeColumn(0, 0));
  expect(spikeRule).toMatchObject({
    chance: spikeChance,
    clearColumns: SAFE_COLUMNS,
    tile: TILE,
    hitFirstPx: spike.x,
    hitLastPx: spike.x + spike.width - 1,
    height: spike.height,
  });
});

describe.each(maps)('map %#', (map) => {
  const land = generateLand(map.states.length, spikeChance, replaying(map.stateDraws), replaying(map.spikeDraws));

  test('the same draws give the same columns', () => {
    expect(land.map(({ depth, shape }) => stateOf(depth, shape))).toEqual(map.states);
  });

  test('the same columns have spikes, which hurt in the same places', () => {
    expect([...land.keys()].filter((index) => land[index].feature === 'spike')).toEqual(map.spikeColumns);
    const zones = land.filter(({ feature }) => feature === 'spike').map(spikeBox);
    expect(zones.map(({ x, y, width }) => [x, x + width - 1, y])).toEqual(map.hitZones);
  });
});
