import { colours, type Pixels, type Vector, wrap } from 'oraksil';
import type { Quad, SwarmCommand } from '../draw/commands.ts';
import type { Region } from './page.ts';
import { packColour, type Quads, STRIDE } from './quads.ts';

/** Where a layer is shown in one frame. */
export interface Placing {
  readonly origin: Vector;
  readonly progress: number;
  /** Canvas pixels to one of the layer's. */
  readonly scale: number;
}

function frameIndexOf(frame: number, frames: number): number {
  return frame >= 0 && frame < frames ? frame | 0 : wrap(Math.floor(frame) || 0, frames);
}

function isRotated(facing: boolean | readonly number[], frameIndex: number): boolean {
  return typeof facing === 'boolean' ? facing : facing.includes(frameIndex);
}

/** One member as a sprite of its own, for a swarm whose frames do not fit on one texture. */
export function memberQuad({ members, frames, pixelSize, options }: SwarmCommand, index: number): Quad {
  const { frame = 0, facing = false, alpha = 1, smooth = false } = options;
  const frameIndex = frameIndexOf(typeof frame === 'number' ? frame : (frame[index] as number), frames.length);
  const pixels = frames[frameIndex] as Pixels;
  const dx = members.vx[index] as number;
  const dy = members.vy[index] as number;
  return {
    kind: 'quad',
    x: members.x[index] as number,
    y: members.y[index] as number,
    dx,
    dy,
    tint: colours.white,
    alpha,
    additive: false,
    smooth,
    pixels,
    width: pixels.width * pixelSize,
    height: pixels.height * pixelSize,
    anchorX: 0.5,
    anchorY: 0.5,
    angle: isRotated(facing, frameIndex) ? (Math.atan2(dy, dx) * 180) / Math.PI : 0,
    flipX: false,
    flipY: false,
    repeat: undefined,
  };
}

/** Adds a quad for each member, straight from the swarm's arrays. `strip` is its frames, halved in size so many times. */
export function addSwarm(
  quads: Quads,
  { members, pixelSize, options }: SwarmCommand,
  { origin, progress, scale }: Placing,
  strip: readonly Region[],
  halvings: number,
): void {
  const { count, x, y, vx, vy } = members;
  const { frame = 0, facing = false, alpha = 1 } = options;
  const { x: left, y: top } = origin;
  const behind = 1 - progress;
  const half = (pixelSize * scale * 2 ** halvings) / 2;
  const colour = packColour(colours.white, alpha);
  const isRotatedByFrame = strip.map((_, index) => isRotated(facing, index));
  const frames = typeof frame === 'number' ? undefined : frame;
  const sharedIndex = typeof frame === 'number' ? frameIndexOf(frame, strip.length) : 0;
  let at = quads.add(count, (strip[0] as Region).page, false);
  for (let index = 0; index < count; index++, at += STRIDE) {
    const frameIndex = frames ? frameIndexOf(frames[index] as number, strip.length) : sharedIndex;
    const region = strip[frameIndex] as Region;
    const dx = vx[index] as number;
    const dy = vy[index] as number;
    const middleX = (left + (x[index] as number) - dx * behind) * scale;
    const middleY = (top + (y[index] as number) - dy * behind) * scale;
    const halfWidth = region.width * half;
    const halfHeight = region.height * half;
    const speed = isRotatedByFrame[frameIndex] ? Math.sqrt(dx * dx + dy * dy) : 0;
    if (speed > 0) quads.setTurned(at, middleX, middleY, halfWidth, halfHeight, dx / speed, dy / speed);
    else quads.setBox(at, middleX - halfWidth, middleY - halfHeight, middleX + halfWidth, middleY + halfHeight);
    quads.setLook(at, region, colour);
  }
}
