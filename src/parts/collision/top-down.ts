import { inflate, type Rect, rect, union, type Vector } from 'oraksil';
import { TOUCH } from '../platform/gap.ts';
import type { TileGrid } from '../tiles/grid.ts';
import { columnAt, rowAt, shapesAt } from '../tiles/shapes.ts';
import { boxesNear, type CollisionWorld, type Platform, type TileHit, tileHit } from './world.ts';

export interface SlideOptions {
  /** A box that catches a corner by no more than this many pixels slips round it. Default 0. */
  readonly cornerSlip?: number;
}

/** What stopped a box along each axis. */
export interface SlideContact<P> {
  x: P | TileHit | undefined;
  y: P | TileHit | undefined;
}

interface Obstacle<P> {
  readonly box: Rect;
  readonly owner: P | TileHit;
}

type Axis = keyof Vector;
const LENGTH = { x: 'width', y: 'height' } as const;
const OTHER = { x: 'y', y: 'x' } as const;

/** Seen from above there are no slopes, so each solid shape counts as the box around it. */
function tileObstacles(grid: TileGrid, area: Rect): Obstacle<never>[] {
  const obstacles: Obstacle<never>[] = [];
  for (let row = rowAt(grid, area.y); row <= rowAt(grid, area.y + area.height); row++) {
    for (let column = columnAt(grid, area.x); column <= columnAt(grid, area.x + area.width); column++) {
      for (const { kind, left, right, topLeft, topRight, bottom } of shapesAt(grid, column, row)) {
        if (kind !== 'solid') continue;
        const owner = tileHit(grid, column, row);
        const { x, y, width, height } = owner;
        const top = Math.min(topLeft, topRight);
        const box = rect(x + left * width, y + top * height, (right - left) * width, (bottom - top) * height);
        obstacles.push({ box, owner });
      }
    }
  }
  return obstacles;
}

/** Moves a box along one axis, and gives what stopped it. What it already lies inside does not hold it. */
function sweep<P>(box: Rect, axis: Axis, distance: number, obstacles: readonly Obstacle<P>[]): Obstacle<P> | undefined {
  const across = OTHER[axis];
  let end = box[axis] + distance;
  let stoppedBy: Obstacle<P> | undefined;
  for (const obstacle of obstacles) {
    const other = obstacle.box;
    const isInLine =
      box[across] + box[LENGTH[across]] > other[across] + TOUCH &&
      box[across] < other[across] + other[LENGTH[across]] - TOUCH;
    const limit = distance > 0 ? other[axis] - box[LENGTH[axis]] : other[axis] + other[LENGTH[axis]];
    const isInTheWay =
      distance > 0 ? box[axis] <= limit + TOUCH && limit < end : box[axis] >= limit - TOUCH && limit > end;
    if (!isInLine || !isInTheWay) continue;
    end = limit;
    stoppedBy = obstacle;
  }
  box[axis] = end;
  return stoppedBy;
}

/** The shortest sideways move, of up to `most` pixels, after which a box that was stopped could go on. 0 if there is none. */
function wayRound<P>(box: Rect, axis: Axis, distance: number, most: number, obstacles: readonly Obstacle<P>[]): number {
  const across = OTHER[axis];
  const isWayRound = (shift: number): boolean => {
    const trial = rect(box.x, box.y, box.width, box.height);
    if (Math.abs(shift) > most + TOUCH || sweep(trial, across, shift, obstacles)) return false;
    sweep(trial, axis, distance, obstacles);
    return Math.abs(trial[axis] - box[axis]) > TOUCH;
  };
  const shifts = obstacles.flatMap(({ box: other }) => [
    other[across] - box[LENGTH[across]] - box[across],
    other[across] + other[LENGTH[across]] - box[across],
  ]);
  return shifts.filter(isWayRound).sort((a, b) => Math.abs(a) - Math.abs(b) || a - b)[0] ?? 0;
}

/**
 * Moves a box in a game that is seen from above: across, and then down. It slides along walls, and no speed passes through
 * one. Ladders and one-way things do not stop it.
 */
export function slideBox<P extends Platform>(
  box: Rect,
  move: Vector,
  world: CollisionWorld<P>,
  { cornerSlip = 0 }: SlideOptions = {},
): SlideContact<P> {
  const area = inflate(union(box, rect(box.x + move.x, box.y + move.y, box.width, box.height)), 2 * cornerSlip + 1);
  const obstacles: Obstacle<P>[] = world.tiles ? tileObstacles(world.tiles, area) : [];
  for (const owner of boxesNear(world, area)) if (!owner.oneWay) obstacles.push({ box: owner, owner });
  const contact: SlideContact<P> = { x: undefined, y: undefined };
  for (const axis of ['x', 'y'] as const) {
    if (move[axis] === 0) continue;
    contact[axis] = sweep(box, axis, move[axis], obstacles)?.owner;
    // A diagonal move is already sliding the way that the player chose.
    if (!contact[axis] || cornerSlip === 0 || move[OTHER[axis]] !== 0) continue;
    const shift = wayRound(box, axis, move[axis], cornerSlip, obstacles);
    box[OTHER[axis]] += Math.sign(shift) * Math.min(Math.abs(shift), Math.abs(move[axis]));
  }
  return contact;
}
