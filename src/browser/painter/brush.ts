import { colours, type Pixels, type Size, type Vector, wrap } from 'oraksil';
import type { IParticle, Texture } from 'pixi.js';
import { between, type Flock, type Ink, type Lettering, type Quad } from '../picture/marks.ts';
import type { Picture } from '../picture/picture.ts';
import { Atlas } from './atlas.ts';
import { Batches, packColour } from './batches.ts';
import { dressFlock } from './flock.ts';
import type { Glyphs } from './glyphs.ts';
import { placeParticles } from './placement.ts';

/** Past this many pages the atlas starts afresh, so that art made on the fly cannot fill the memory. */
const MOST_PAGES = 48;

/** Lays a picture's marks out as particles, on whole pixels of the canvas. */
export class Brush {
  readonly batches = new Batches();
  atlas = new Atlas();
  private readonly glyphs: Glyphs;
  /** Whether the renderer is the 2D canvas. It cannot tint a particle, so there tints are baked into the atlas. */
  private readonly isFlat: boolean;
  private size: Size = { width: 0, height: 0 };
  private origin: Vector = { x: 0, y: 0 };
  private progress = 1;
  private scale = 1;

  constructor(glyphs: Glyphs, isFlat: boolean) {
    this.glyphs = glyphs;
    this.isFlat = isFlat;
  }

  /** `scale` is canvas pixels to one of the picture's. Returns an atlas that is no longer needed, if there is one. */
  layOut(picture: Picture, progress: number, scale: number): Atlas | undefined {
    const retired = this.atlas.pageCount > MOST_PAGES ? this.atlas : undefined;
    if (retired) this.atlas = new Atlas();
    this.size = picture;
    this.progress = progress;
    this.scale = scale;
    for (const layer of Object.values(picture.layers)) {
      this.origin = picture.originOf(layer, progress);
      for (const mark of layer.marks) {
        if (mark.kind === 'quad') this.quad(mark);
        else if (mark.kind === 'lettering') this.lettering(mark);
        else this.flock(mark);
      }
    }
    this.batches.close();
    this.atlas.upload();
    return retired;
  }

  private quad(quad: Quad): void {
    const { width, height, repeat } = quad;
    if (!(quad.alpha > 0 && width > 0 && height > 0)) return;
    const x = this.origin.x + between(quad.x, quad.dx, this.progress);
    const y = this.origin.y + between(quad.y, quad.dy, this.progress);
    if (quad.angle !== 0) {
      this.turned(quad, x, y);
      return;
    }
    const across = repeat === 'x' || repeat === 'both';
    const down = repeat === 'y' || repeat === 'both';
    const left = across ? wrap(x - quad.anchorX * width, width) - width : x - quad.anchorX * width;
    const top = down ? wrap(y - quad.anchorY * height, height) - height : y - quad.anchorY * height;
    const columns = across ? Math.ceil((this.size.width - left) / width) : 1;
    const rows = down ? Math.ceil((this.size.height - top) / height) : 1;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const particle = this.upright(quad.pixels, quad, left + column * width, top + row * height, width, height);
        if (particle) mirror(particle, quad);
      }
    }
  }

  /** Both edges are rounded, not the size, so that neighbouring tiles meet without a seam. */
  private upright(
    picture: Pixels,
    ink: Ink,
    x: number,
    y: number,
    width: number,
    height: number,
  ): IParticle | undefined {
    if (x >= this.size.width || y >= this.size.height || x + width <= 0 || y + height <= 0) return undefined;
    const particle = this.particle(picture, ink);
    particle.x = this.snap(x);
    particle.y = this.snap(y);
    particle.scaleX = (this.snap(x + width) - particle.x) / picture.width;
    particle.scaleY = (this.snap(y + height) - particle.y) / picture.height;
    particle.anchorX = particle.anchorY = particle.rotation = 0;
    return particle;
  }

  private turned(quad: Quad, x: number, y: number): void {
    const particle = this.particle(quad.pixels, quad);
    particle.x = this.snap(x);
    particle.y = this.snap(y);
    particle.scaleX = (quad.width * this.scale) / quad.pixels.width;
    particle.scaleY = (quad.height * this.scale) / quad.pixels.height;
    particle.anchorX = quad.anchorX;
    particle.anchorY = quad.anchorY;
    particle.rotation = (quad.angle * Math.PI) / 180;
    mirror(particle, quad);
  }

  private lettering(lettering: Lettering): void {
    const { scale, outline } = lettering;
    const glyphs = [...lettering.text].map((character) => this.glyphs.of(character));
    const width = glyphs.reduce((sum, glyph) => sum + glyph.advance, 0) * scale;
    const left = this.origin.x + between(lettering.x, lettering.dx, this.progress) - width * lettering.anchorX;
    const top = this.origin.y + between(lettering.y, lettering.dy, this.progress);
    const write = (part: 'face' | 'rim', ink: Ink, inset: number): void => {
      let x = left - inset;
      for (const { [part]: shape, advance } of glyphs) {
        this.upright(shape, ink, x, top - inset, shape.width * scale, shape.height * scale);
        x += advance * scale;
      }
    };
    if (outline !== null) write('rim', { ...lettering, tint: outline }, scale);
    write('face', lettering, 0);
  }

  private flock(flock: Flock): void {
    if (flock.frames.length === 0 || flock.crowd.count === 0) return;
    const strip = this.atlas.stripOf(flock.frames);
    const batch = this.batches.open(strip[0] as Texture, false);
    const particles = batch.reserve(flock.crowd.count);
    batch.placement = { crowd: flock.crowd, origin: this.origin, progress: this.progress, scale: this.scale };
    if (this.isFlat) placeParticles(particles, batch.placement);
    dressFlock(batch, flock, strip, this.scale);
  }

  private particle(picture: Pixels, { tint, alpha, additive }: Ink): IParticle {
    const particle = this.batches.next(this.atlas.textureOf(picture, this.isFlat ? tint : colours.white), additive);
    particle.color = packColour(this.isFlat ? colours.white : tint, alpha);
    return particle;
  }

  /** The nudge keeps two sums that differ only by rounding error on the same side of a half. */
  private snap(length: number): number {
    return Math.round(length * this.scale + 1e-4);
  }
}

function mirror(particle: IParticle, { flipX, flipY }: Quad): void {
  if (flipX) {
    particle.scaleX *= -1;
    particle.anchorX = 1 - particle.anchorX;
  }
  if (flipY) {
    particle.scaleY *= -1;
    particle.anchorY = 1 - particle.anchorY;
  }
}
