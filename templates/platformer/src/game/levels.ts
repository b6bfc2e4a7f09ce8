import { type Rect, rect, standingAt, type Vector } from 'oraksil';
import { findObject, findObjects, flowCost, flowField, followTrack, pointOnTrack, type Track } from 'oraksil/parts';
import { map as cave } from '../../assets/cave.ts';
import { map as coast } from '../../assets/coast.ts';
import { map as peak } from '../../assets/peak.ts';
import { createEnemy } from './enemies.ts';
import type { Level, Lift, Pickup } from './state.ts';

/** The levels, in order. Each name is also a word in `text.ts`. */
export const MAPS = { coast, cave, peak };
export type LevelName = keyof typeof MAPS;
export type LevelMap = (typeof MAPS)[LevelName];
export const LEVEL_NAMES = Object.keys(MAPS) as LevelName[];

export const nameOf = ({ index }: Level): LevelName => LEVEL_NAMES[index] as LevelName;
export const mapOf = (level: Level): LevelMap => MAPS[nameOf(level)];

/** The middle of a map object's bottom edge. */
export function feetOf({ x, y, width, height }: Rect): Vector {
  return { x: x + width / 2, y: y + height };
}

export const pickupBox = (pickup: Vector): Rect => standingAt(pickup, { width: 16, height: 14 });

/** A checkpoint or a goal reaches high above its picture, so that a jump over it counts too. */
export const markerBox = (marker: Rect): Rect => standingAt(feetOf(marker), { width: 56, height: 96 });

/** A polyline is followed there and back, and a polygon round and round. */
function trackOf(object: Extract<LevelMap['objects'][number], { type: 'lift' | 'gull' | 'bat' }>): Track {
  const { points = [{ x: object.x, y: object.y }], shape, type, properties } = object;
  return { points, speed: properties.speed, waitTicks: type === 'lift' ? 45 : 0, loops: shape === 'polygon' };
}

function createLift(track: Track): Lift {
  const { x, y } = pointOnTrack(track, 0);
  return { ...rect(x, y, 48, 8), vx: 0, vy: 0, oneWay: true, track };
}

export function createLevel(index: number): Level {
  const map = MAPS[LEVEL_NAMES[index] as LevelName];
  const checkpoint = feetOf(findObject(map, 'start'));
  const walkers = (['crab', 'boar', 'urchin'] as const).flatMap((kind) =>
    findObjects(map, kind).map((object) => createEnemy(kind, feetOf(object), null)),
  );
  const flyers = (['gull', 'bat'] as const).flatMap((kind) =>
    findObjects(map, kind)
      .map(trackOf)
      .map((track) => createEnemy(kind, pointOnTrack(track, 0), track)),
  );
  const pickups = (['tangerine', 'heart'] as const).flatMap((kind) =>
    findObjects(map, kind).map((object): Pickup => ({ ...feetOf(object), kind })),
  );
  const lifts = findObjects(map, 'lift').map(trackOf).map(createLift);
  return { index, clock: 0, clearedTicks: 0, checkpoint, enemies: [...walkers, ...flyers], lifts, pickups };
}

export function moveLifts({ lifts, clock }: Level): void {
  for (const lift of lifts) followTrack(lift, lift.track, clock);
}

/** A point just over a tile above the feet, which is in the open even on a slope. */
const above = ({ x, y }: Vector): Vector => ({ x, y: y - 17 });

/** Gives a function that says how many tiles a place is from a target, going round walls. */
export function distancesTo(map: LevelMap, target: Vector): (feet: Vector) => number {
  const field = flowField(map.layers.ground, { x: target.x, y: target.y - 1 });
  return (feet) => flowCost(field, above(feet));
}

/** For each level, `distancesTo` its goal. */
const GOAL_DISTANCES = Object.values(MAPS).map((map) => distancesTo(map, above(feetOf(findObject(map, 'goal')))));

export function tilesToGoal({ index }: Level, feet: Vector): number {
  return GOAL_DISTANCES[index]?.(feet) ?? Infinity;
}
