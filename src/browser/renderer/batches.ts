import { Container, type IParticle, ParticleContainer, Texture } from 'pixi.js';
import { type SwarmPositions, writeParticleCorners, writeSwarmCorners } from './swarm-positions.ts';

type Property = ParticleContainer['_properties'][string];

/** A run of particles that share a texture page and a blend, and so are drawn in one call. */
export class Batch {
  readonly container = new ParticleContainer({ dynamicProperties: { position: true } });
  count = 0;
  /** Set when anything but a position has changed, which makes PixiJS send every attribute again. */
  needsFullUpload = false;
  /** A key for the texture, size and colour of the particles, when all have the same. */
  uniform: string | undefined;
  /** Set while the batch shows a swarm, whose positions then come from its arrays and not from the particles. */
  swarmPositions: SwarmPositions | undefined;
  private readonly pool: IParticle[] = [];

  constructor() {
    // PixiJS marks this hook as internal, which is why its minor version is pinned.
    (this.container._properties.position as Property).updateFunction = (particles, corners) => {
      if (this.swarmPositions) writeSwarmCorners(corners, this.swarmPositions);
      else writeParticleCorners(corners, particles);
    };
  }

  /** The particles, with at least `count` of them ready to be filled. */
  reserve(count: number): IParticle[] {
    while (this.pool.length < count) {
      this.pool.push({
        x: 0,
        y: 0,
        scaleX: 1,
        scaleY: 1,
        anchorX: 0,
        anchorY: 0,
        rotation: 0,
        color: 0,
        texture: Texture.EMPTY,
      });
    }
    this.count = count;
    return this.pool;
  }

  close(): void {
    const children = this.container.particleChildren;
    if (this.count > children.length || this.needsFullUpload) this.container.update();
    for (let index = children.length; index < this.count; index++) children.push(this.pool[index] as IParticle);
    children.length = this.count;
    this.needsFullUpload = false;
  }
}

/** The batches of a frame, in drawing order. They and their particles are used again from frame to frame. */
export class Batches {
  readonly root = new Container();
  private readonly all: Batch[] = [];
  private used = 0;
  private current: Batch | undefined;

  /** A batch that nothing else will join. */
  open(texture: Texture, additive: boolean): Batch {
    const batch = this.all[this.used] ?? new Batch();
    if (this.used++ === this.all.length) {
      this.all.push(batch);
      this.root.addChild(batch.container);
    }
    batch.swarmPositions = undefined;
    batch.container.texture = texture;
    batch.container.blendMode = additive ? 'add' : 'normal';
    this.current = undefined;
    return batch;
  }

  /** A particle to fill in, on top of all before it. */
  next(texture: Texture, additive: boolean): IParticle {
    let batch = this.current;
    if (batch?.container.texture.source !== texture.source || (batch.container.blendMode === 'add') !== additive) {
      batch = this.open(texture, additive);
      batch.needsFullUpload = true;
      batch.uniform = undefined;
      this.current = batch;
    }
    const particle = batch.reserve(batch.count + 1)[batch.count - 1] as IParticle;
    particle.texture = texture;
    return particle;
  }

  /** Hands the frame to PixiJS, and starts the next. */
  close(): void {
    for (const batch of this.all) {
      batch.close();
      batch.count = 0;
    }
    this.used = 0;
    this.current = undefined;
  }
}

/** A colour and an alpha, packed as a particle holds them. */
export function packColour(tint: number, alpha: number): number {
  const opacity = Math.round(Math.min(Math.max(alpha, 0), 1) * 255);
  return (opacity << 24) | ((tint & 255) << 16) | (tint & 0xff00) | (tint >> 16);
}
