import { rotate, type Vector } from 'oraksil';
import type { MapObject } from '../map.ts';
import type { TiledObject } from './schema.ts';

export function shapeOf(object: TiledObject): MapObject['shape'] {
  if (object.gid) return 'tile';
  const shapes = ['polygon', 'polyline', 'text', 'point', 'ellipse', 'capsule'] as const;
  return shapes.find((shape) => object[shape]) ?? 'rectangle';
}

/** The corners of an object's polygon, line or box, after its rotation. */
export function cornersOf({ x = 0, y = 0, width = 0, height = 0, rotation = 0, ...object }: TiledObject): Vector[] {
  const box = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  return (object.polygon ?? object.polyline ?? box)
    .map((corner) => (rotation === 0 ? corner : rotate(corner, rotation)))
    .map((corner) => ({ x: x + corner.x, y: y + corner.y }));
}
