import { colours, wrap } from 'oraksil';
import type { IParticle, Texture } from 'pixi.js';
import type { Flock } from '../picture/marks.ts';
import { type Batch, packColour } from './batches.ts';

/** Gives each member its picture, turn and colour, and notes whether any has changed since the last frame. */
export function dressFlock(
  batch: Batch,
  { crowd, pixelSize, options }: Flock,
  strip: readonly Texture[],
  scale: number,
): void {
  const { count, vx, vy } = crowd;
  const { frame = 0, facing = false } = options;
  const size = pixelSize * scale;
  const colour = packColour(colours.white, options.alpha ?? 1);
  const lookOf = (chosen: number): number => wrap(Math.floor(chosen) || 0, strip.length);
  // Members that all look alike, and did so in the last frame too, need not be looked at.
  const uniform =
    typeof frame === 'number' && !facing ? `${strip[lookOf(frame)]?.uid} ${size} ${colour} ${count}` : undefined;
  if (uniform && uniform === batch.uniform) return;
  batch.uniform = uniform;

  const turns = strip.map((_, index) => (typeof facing === 'boolean' ? facing : facing.includes(index)));
  const particles = batch.reserve(count);
  for (let index = 0; index < count; index++) {
    const particle = particles[index] as IParticle;
    const look = lookOf(typeof frame === 'number' ? frame : (frame[index] as number));
    const texture = strip[look] as Texture;
    const rotation = turns[look] ? Math.atan2(vy[index] as number, vx[index] as number) : 0;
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
    batch.isReshaped = true;
  }
}
