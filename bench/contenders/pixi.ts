import { autoDetectRenderer, Particle, ParticleContainer, Texture } from 'pixi.js';
import { bulletImage, drawing, type Entry, FIELD, movers } from './scene.ts';

/** A bare `ParticleContainer` in which only positions change. */
export const draw: Entry = async (count) => {
  const renderer = await autoDetectRenderer({ ...FIELD, preference: 'webgl', antialias: false });
  const texture = Texture.from(bulletImage());
  const particles = Array.from({ length: count }, () => new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
  const container = new ParticleContainer({ dynamicProperties: { position: true } });
  for (const particle of particles) container.addParticle(particle);
  return drawing(movers(count), renderer.canvas, ({ x, y }) => {
    for (let index = 0; index < count; index++) {
      const particle = particles[index] as Particle;
      particle.x = x[index] as number;
      particle.y = y[index] as number;
    }
    renderer.render(container);
  });
};
