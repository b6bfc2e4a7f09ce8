import { containsPoint, type Rect, type Vector } from 'oraksil';
import {
  type CollisionWorld,
  cellsIn,
  findObjects,
  setTile,
  type TileChanges,
  withChanges,
  withShapes,
} from 'oraksil/parts';
import { type Entity, type Level, type LevelName, levels } from '../../assets/house.ts';
import type { Progress, State, Thing } from './state.ts';

export const ROOM_NAMES = Object.keys(levels) as LevelName[];
/** All rooms as one, for `findObjects`. */
export const HOUSE = { name: 'house.ldtk', objects: Object.values(levels).flatMap((room) => room.objects) };

/** What the values of the walls layer stop. Wisps float over water, and nobody can see through reeds. */
const TALL = {
  wall: 'solid',
  house: 'solid',
  roof: 'solid',
  door: 'solid',
  bamboo: 'solid',
  furniture: 'solid',
} as const;
const STOPS = {
  walking: { ...TALL, jar: 'solid', water: 'solid' },
  floating: TALL,
  seeing: { ...TALL, reeds: 'solid' },
} as const;

type Walls = Level['layers']['walls'];

/** `withShapes` copies a list, so each room's walls are made once, here. */
function wallsThatStop(use: keyof typeof STOPS): Record<LevelName, Walls> {
  const entries = ROOM_NAMES.map((name) => [name, withShapes(levels[name].layers.walls, STOPS[use])]);
  return Object.fromEntries(entries);
}

export const WALLS = {
  walking: wallsThatStop('walking'),
  floating: wallsThatStop('floating'),
  seeing: wallsThatStop('seeing'),
};

/** The present room's walls, with its doors as they are now. */
export function wallsOf({ room, changes }: State, use: keyof typeof STOPS): Walls {
  return withChanges(WALLS[use][room], changes);
}

/** The entities that stand in the way. */
export function obstaclesIn(room: LevelName): Rect[] {
  return levels[room].objects.filter(({ type }) => type === 'talker' || type === 'lantern');
}

export function worldOf(state: State, use: 'walking' | 'floating'): CollisionWorld {
  return { tiles: wallsOf(state, use), platforms: obstaclesIn(state.room) };
}

export function roomAt(point: Vector): LevelName | undefined {
  return ROOM_NAMES.find((name) => containsPoint(levels[name], point));
}

/** The entities of a kind in the present room that have not been picked up, opened or defeated. */
export function remaining<Type extends Entity['type']>({ room, progress }: State, type: Type): Thing<Type>[] {
  return levels[room].objects.filter(
    (thing) => thing.type === type && !progress.done.includes(thing.id),
  ) as Thing<Type>[];
}

/** Clears the tiles under each door of a room that has been opened. */
export function doorChanges(room: LevelName, { done }: Progress): TileChanges {
  const changes: TileChanges = {};
  const walls = withChanges(levels[room].layers.walls, changes);
  for (const door of findObjects(levels[room], 'door')) {
    if (done.includes(door.id)) for (const cell of cellsIn(walls, door)) setTile(walls, cell, 0);
  }
  return changes;
}
