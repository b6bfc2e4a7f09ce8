import { clamp, GameError, keepInside, lerp, type Rect, rect, type Size, type Vector } from 'oraksil';
import { boxAround } from '../core/maths/rect.ts';

/** What part of the world the screen shows. Its `x` and `y` are the point at the screen's top left. It is plain data. */
export interface Camera extends Vector {
  /** Screen pixels to one pixel of the world. */
  zoom: number;
  readonly screen: Readonly<Size>;
  /** The point that it aims at: the target, give or take the dead zone. `null` until it has followed something. */
  focus: Vector | null;
  /** How far it looks ahead of that. */
  lead: Vector;
}

export interface FollowOptions {
  /** A box about the middle of the screen in which the target moves without moving the camera, in world pixels. */
  readonly deadZone?: Size;
  /** How many world pixels to look ahead along each axis, in the direction that the target last pushed the camera. */
  readonly lookAhead?: Partial<Vector>;
  /** The share of the way to its goal that it covers in a tick, above 0 and up to 1. Default 1, which is at once. */
  readonly speed?: number;
  /** It shows nothing outside this. If this is smaller than the screen, it is centred. */
  readonly bounds?: Rect;
  /** Default 1. */
  readonly zoom?: number;
  /** It zooms out as far as this to keep several targets on screen. Default: it does not zoom out. */
  readonly leastZoom?: number;
  /** World pixels kept clear around several targets. Default 32. */
  readonly margin?: number;
}

/** The share of the way that the look-ahead covers in a tick, which keeps a turn from jerking the picture. */
const LEAD_SPEED = 0.05;

export function createCamera({ width, height }: Size): Camera {
  return { x: 0, y: 0, zoom: 1, screen: { width, height }, focus: null, lead: { x: 0, y: 0 } };
}

/** The part of the world that is on screen. */
export function cameraBox({ x, y, zoom, screen }: Camera): Rect {
  return rect(x, y, screen.width / zoom, screen.height / zoom);
}

/** The point of the world under a point of the screen, such as a pointer. */
export function screenToWorld({ x, y, zoom }: Camera, point: Vector): Vector {
  return { x: x + point.x / zoom, y: y + point.y / zoom };
}

export function worldToScreen({ x, y, zoom }: Camera, point: Vector): Vector {
  return { x: (point.x - x) * zoom, y: (point.y - y) * zoom };
}

/** Has the next `followCamera` jump to its target, as after a door or a respawn. */
export function resetCamera(camera: Camera): void {
  camera.focus = null;
  camera.lead = { x: 0, y: 0 };
}

/**
 * Scrolls a camera that the player steers, by `move` pixels of the screen, so it feels the same at every zoom. It shows
 * nothing outside `bounds`.
 */
export function panCamera(camera: Camera, move: Vector, bounds?: Rect): void {
  const view = { ...cameraBox(camera), ...screenToWorld(camera, move) };
  if (bounds) keepInside(view, bounds);
  camera.x = view.x;
  camera.y = view.y;
}

/** Sets a camera's zoom. What is under `anchor`, a point of the screen, stays there as far as `bounds` allows. */
export function zoomCamera(camera: Camera, zoom: number, anchor: Vector, bounds?: Rect): void {
  if (!(zoom > 0 && zoom < Infinity)) throw new GameError(`A camera's zoom must be a number above 0, not ${zoom}.`);
  Object.assign(camera, screenToWorld(camera, anchor), { zoom });
  panCamera(camera, { x: -anchor.x, y: -anchor.y }, bounds);
}

function zoomToFit(
  { screen }: Camera,
  group: Rect,
  { zoom = 1, leastZoom = zoom, margin = 32 }: FollowOptions,
): number {
  const fit = Math.min(screen.width / (group.width + 2 * margin), screen.height / (group.height + 2 * margin));
  return clamp(fit, leastZoom, zoom);
}

/** Moves a camera for one tick, after the things that it follows. Given several points, it frames them all. */
export function followCamera(camera: Camera, target: Vector | readonly Vector[], options: FollowOptions = {}): void {
  const targets = 'x' in target ? [target] : target;
  if (targets.length === 0) return;
  const group = boxAround(targets);
  const speed = camera.focus ? (options.speed ?? 1) : 1;
  const before = cameraBox(camera);
  camera.zoom = lerp(camera.zoom, zoomToFit(camera, group, options), speed);
  const view = cameraBox(camera);
  const focus = camera.focus ?? { x: group.x + group.width / 2, y: group.y + group.height / 2 };
  // With several targets, a dead zone or a look-ahead could push one of them off the screen.
  const { deadZone, lookAhead }: FollowOptions = targets.length > 1 ? {} : options;

  for (const [axis, length] of [
    ['x', 'width'],
    ['y', 'height'],
  ] as const) {
    const middle = group[axis] + group[length] / 2;
    const slack = (deadZone?.[length] ?? 0) / 2;
    const push = clamp(focus[axis], middle - slack, middle + slack) - focus[axis];
    focus[axis] += push;
    if (push !== 0) camera.lead[axis] = lerp(camera.lead[axis], Math.sign(push) * (lookAhead?.[axis] ?? 0), LEAD_SPEED);
    view[axis] = lerp(before[axis] + before[length] / 2, focus[axis] + camera.lead[axis], speed) - view[length] / 2;
  }
  if (options.bounds) keepInside(view, options.bounds);
  camera.focus = focus;
  camera.x = view.x;
  camera.y = view.y;
}
