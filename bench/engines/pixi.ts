import {
  autoDetectRenderer,
  Container,
  Particle,
  ParticleContainer,
  Rectangle,
  type Renderer,
  Sprite,
  Texture,
} from 'pixi.js';
import { LOOK, LOOKS, lookSheet, moveThings, things } from '../contenders/ordinary-scene.ts';
import { bulletImage, type Contender, drawing, type Entry, FIELD, movers } from '../contenders/scene.ts';

const open = (): Promise<Renderer> => autoDetectRenderer({ ...FIELD, preference: 'webgl', antialias: false });

function lookTextures(): Texture[] {
  const { source } = Texture.from(lookSheet());
  source.scaleMode = 'nearest';
  return LOOKS.map((_, index) => new Texture({ source, frame: new Rectangle(index * LOOK, 0, LOOK, LOOK) }));
}

/** A bare `ParticleContainer` in which only positions change and, if the particles face their way, rotations. */
async function particlesOf(textures: readonly Texture[], count: number, rotation: boolean): Promise<Contender> {
  const renderer = await open();
  const particles = Array.from(
    { length: count },
    (_, index) => new Particle({ texture: textures[index % textures.length] as Texture, anchorX: 0.5, anchorY: 0.5 }),
  );
  const container = new ParticleContainer({ dynamicProperties: { position: true, rotation } });
  for (const particle of particles) container.addParticle(particle);
  return drawing(movers(count), renderer.canvas, ({ x, y, vx, vy }) => {
    for (let index = 0; index < count; index++) {
      const particle = particles[index] as Particle;
      particle.x = x[index] as number;
      particle.y = y[index] as number;
      if (rotation) particle.rotation = Math.atan2(vy[index] as number, vx[index] as number);
    }
    renderer.render(container);
  });
}

export const draw: Entry = (count) => particlesOf([Texture.from(bulletImage())], count, false);

export const facing: Entry = (count) => particlesOf(lookTextures(), count, true);

/** Sprites that are made once, from one sheet, and only moved. */
export const sprites: Entry = async (count) => {
  const [renderer, textures, stage] = [await open(), lookTextures(), new Container()];
  const all = things(count).map(({ look, angle, tint }) =>
    stage.addChild(new Sprite({ texture: textures[look] as Texture, anchor: 0.5, angle, tint })),
  );
  return drawing(movers(count), renderer.canvas, (at) => {
    moveThings(all, at);
    renderer.render(stage);
  });
};
