import type { Vector } from 'oraksil';
import type { IParticle } from 'pixi.js';
import { between } from '../draw/commands.ts';
import type { SwarmView } from '../view/screen.ts';

/** Where a swarm is shown in one frame. */
export interface SwarmPositions {
  readonly members: SwarmView;
  readonly origin: Vector;
  readonly progress: number;
  readonly scale: number;
}

/** Positions a swarm's particles, for the canvas renderer. */
export function positionParticles(particles: IParticle[], { members, origin, progress, scale }: SwarmPositions): void {
  const { count, x, y, vx, vy } = members;
  for (let index = 0; index < count; index++) {
    const particle = particles[index] as IParticle;
    particle.x = (origin.x + between(x[index] as number, vx[index] as number, progress)) * scale;
    particle.y = (origin.y + between(y[index] as number, vy[index] as number, progress)) * scale;
  }
}

// WebGL is sent one buffer of positions, with an x and a y for each of a particle's four corners.

/** Writes a swarm's positions straight into that buffer, which saves a pass over the particles. */
export function writeSwarmCorners(corners: Float32Array, { members, origin, progress, scale }: SwarmPositions): void {
  const { count, x, y, vx, vy } = members;
  const { x: left, y: top } = origin;
  const behind = 1 - progress;
  for (let index = 0, at = 0; index < count; index++, at += 8) {
    const across = (left + (x[index] as number) - (vx[index] as number) * behind) * scale;
    const down = (top + (y[index] as number) - (vy[index] as number) * behind) * scale;
    corners[at] = corners[at | 2] = corners[at | 4] = corners[at | 6] = across;
    corners[at | 1] = corners[at | 3] = corners[at | 5] = corners[at | 7] = down;
  }
}

/** Fills that buffer from particles that have been positioned one by one. */
export function writeParticleCorners(corners: Float32Array, particles: readonly IParticle[]): void {
  let at = 0;
  for (const { x, y } of particles) {
    corners[at] = corners[at | 2] = corners[at | 4] = corners[at | 6] = x;
    corners[at | 1] = corners[at | 3] = corners[at | 5] = corners[at | 7] = y;
    at += 8;
  }
}
