import { colours, type Pixels, wrap } from 'oraksil';
import type { IParticle, Texture } from 'pixi.js';
import type { Quad, SwarmCommand } from '../draw/commands.ts';
import { type Batch, packColour } from './batches.ts';

function frameIndexOf(frame: number, frames: number): number {
  return wrap(Math.floor(frame) || 0, frames);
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

/** Gives each member its texture, rotation and colour, and notes whether any has changed since the last frame. */
export function styleSwarm(
  batch: Batch,
  { members, pixelSize, options }: SwarmCommand,
  strip: readonly Texture[],
  scale: number,
): void {
  const { count, vx, vy } = members;
  const { frame = 0, facing = false } = options;
  const size = pixelSize * scale;
  const colour = packColour(colours.white, options.alpha ?? 1);
  // Members that all look alike, and did so in the last frame too, need not be looked at.
  const uniform =
    typeof frame === 'number' && !facing
      ? `${strip[frameIndexOf(frame, strip.length)]?.uid} ${size} ${colour} ${count}`
      : undefined;
  if (uniform && uniform === batch.uniform) return;
  batch.uniform = uniform;

  const isRotatedByFrame = strip.map((_, index) => isRotated(facing, index));
  const particles = batch.reserve(count);
  for (let index = 0; index < count; index++) {
    const particle = particles[index] as IParticle;
    const frameIndex = frameIndexOf(typeof frame === 'number' ? frame : (frame[index] as number), strip.length);
    const texture = strip[frameIndex] as Texture;
    const rotation = isRotatedByFrame[frameIndex] ? Math.atan2(vy[index] as number, vx[index] as number) : 0;
    const isSame =
      particle.texture === texture &&
      particle.rotation === rotation &&
      particle.color === colour &&
      particle.scaleX === size;
    if (isSame) continue;
    particle.texture = texture;
    particle.rotation = rotation;
    particle.color = colour;
    particle.scaleX = particle.scaleY = size;
    particle.anchorX = particle.anchorY = 0.5;
    batch.needsFullUpload = true;
  }
}
