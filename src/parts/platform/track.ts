import { distance, GameError, lerp, type Vector, wrap } from 'oraksil';

/** A route for a lift or a flying enemy. It is plain data. */
export interface Track {
  /** Such as the `points` of a polyline in Tiled. */
  readonly points: readonly Readonly<Vector>[];
  /** Pixels a tick. */
  readonly speed: number;
  /** How long to wait at each end, or at the first point of a loop. Default 0. */
  readonly waitTicks?: number;
  /** Whether the last point leads to the first. Default: it goes back the way that it came. */
  readonly loops?: boolean;
}

function pointAlong(points: Track['points'], lengths: readonly number[], along: number): Vector {
  let [index, left] = [0, along];
  for (const length of lengths) {
    if (left < length) break;
    left -= length;
    index++;
  }
  const from = points[index] as Vector;
  const to = points[index + 1] ?? from;
  const share = left / (lengths[index] ?? Infinity);
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** Where something that follows a track is at a tick. At tick 0 it is at the first point. */
export function pointOnTrack({ points, speed, waitTicks = 0, loops = false }: Track, tick: number): Vector {
  const [first] = points;
  if (!first) throw new GameError('A track needs at least one point. In Tiled, draw it as a polyline.');
  const route = loops ? [...points, first] : points;
  const lengths = route.slice(1).map((point, index) => distance(route[index] as Vector, point));
  const whole = lengths.reduce((sum, length) => sum + length, 0);
  if (!(whole > 0 && speed > 0)) return { x: first.x, y: first.y };
  const tripTicks = waitTicks + whole / speed;
  const gone = Math.max(wrap(tick, tripTicks) - waitTicks, 0) * speed;
  const isReturning = !loops && wrap(tick, 2 * tripTicks) >= tripTicks;
  return pointAlong(route, lengths, isReturning ? Math.max(whole - gone, 0) : gone);
}

/** Puts a platform or a body where a track is at a tick, and sets its `vx` and `vy`, so that a lift carries its riders. */
export function followTrack(mover: Vector & { vx: number; vy: number }, track: Track, tick: number): void {
  const { x, y } = pointOnTrack(track, tick);
  mover.vx = x - mover.x;
  mover.vy = y - mover.y;
  mover.x = x;
  mover.y = y;
}
