import { colours, type Pixels, rotate, type Size, type Vector, wrap } from 'oraksil';
import type { IParticle, Texture } from 'pixi.js';
import {
  between,
  type DrawStyle,
  type Quad,
  type SwarmCommand,
  type TextCommand,
  type TilesCommand,
} from '../draw/commands.ts';
import type { DrawList } from '../draw/draw-list.ts';
import { LINE_HEIGHT, linesOf } from '../draw/lines.ts';
import { Atlas } from './atlas.ts';
import { Batches, packColour } from './batches.ts';
import type { Glyph } from './glyph.ts';
import type { Glyphs } from './glyphs.ts';
import { halvingsAt, shrink } from './shrink.ts';
import { memberQuad, styleSwarm } from './swarm.ts';
import { positionParticles } from './swarm-positions.ts';
import { tileQuad } from './tile-quad.ts';
import { splitQuad, TILE_SIDE } from './tiles.ts';

/** Past this many pages the atlas is emptied, so that art made during play cannot fill the memory. */
const MOST_PAGES = 48;
/** Smooth art is placed to this part of a canvas pixel. Every graphics card keeps it exactly, so tiles still meet. */
const SUBPIXELS = 16;

/** Turns a draw list's commands into PixiJS particles. Pixel art goes on whole pixels of the canvas. */
export class SpriteBatcher {
  readonly batches = new Batches();
  private atlas: Atlas;
  private mostPages = MOST_PAGES;
  private readonly longestSide: number;
  private readonly glyphs: Glyphs;
  /** Whether the renderer is the 2D canvas. It cannot tint a particle, so there tints are baked into the atlas. */
  private readonly isCanvas2d: boolean;
  private size: Size = { width: 0, height: 0 };
  private origin: Vector = { x: 0, y: 0 };
  private progress = 1;
  private scale = 1;

  constructor(glyphs: Glyphs, isCanvas2d: boolean, longestSide: number) {
    this.longestSide = longestSide;
    this.atlas = new Atlas(longestSide);
    this.glyphs = glyphs;
    this.isCanvas2d = isCanvas2d;
  }

  /** `scale` is canvas pixels to one of the game's. Returns an atlas that is no longer needed, if there is one. */
  layOut(drawList: DrawList, progress: number, scale: number): Atlas | undefined {
    const retired = this.atlas.pageCount > this.mostPages ? this.atlas : undefined;
    if (retired) this.atlas = new Atlas(this.longestSide);
    try {
      this.layers(drawList, progress, scale);
    } finally {
      // Choosing tiles may throw, and what came before must not be left over for the next frame.
      this.batches.close();
    }
    this.atlas.upload();
    // A scene that needs more pages than the limit must not be packed again in every frame.
    if (retired) this.mostPages = MOST_PAGES + this.atlas.pageCount;
    return retired;
  }

  destroy(): void {
    this.batches.root.destroy({ children: true });
    this.atlas.destroy();
  }

  private layers(drawList: DrawList, progress: number, scale: number): void {
    this.progress = progress;
    for (const layer of Object.values(drawList.layers)) {
      const zoom = drawList.zoomOf(layer, progress);
      this.size = { width: drawList.width / zoom, height: drawList.height / zoom };
      this.scale = scale * zoom;
      this.origin = drawList.originOf(layer, progress);
      for (const command of layer.commands) {
        if (command.kind === 'quad') this.quad(command);
        else if (command.kind === 'text') this.textCommand(command);
        else if (command.kind === 'tiles') this.tiles(command);
        else this.swarm(command);
      }
    }
  }

  private quad(quad: Quad): void {
    const { width, height, repeat } = quad;
    if (!(quad.alpha > 0 && width > 0 && height > 0)) return;
    const x = this.origin.x + between(quad.x, quad.dx, this.progress);
    const y = this.origin.y + between(quad.y, quad.dy, this.progress);
    const isLarge = quad.pixels.width > TILE_SIDE || quad.pixels.height > TILE_SIDE;
    if (quad.angle !== 0) {
      if (isLarge) this.rotatedTiles(quad, x, y);
      else this.rotated(quad, x, y);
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
        if (isLarge) this.unrotatedTiles(quad, left + column * width, top + row * height);
        else this.flipped(quad, left + column * width, top + row * height);
      }
    }
  }

  private flipped(quad: Quad, left: number, top: number): void {
    const particle = this.unrotated(quad.pixels, quad, left, top, quad.width, quad.height);
    if (particle) mirror(particle, quad);
  }

  private unrotatedTiles(quad: Quad, left: number, top: number): void {
    for (const tile of splitQuad({ ...quad, anchorX: 0, anchorY: 0 })) {
      this.flipped(tile, left - tile.anchorX * tile.width, top - tile.anchorY * tile.height);
    }
  }

  /** Tiles that are far from the screen are left out, since each takes 16 MB on the graphics card. */
  private rotatedTiles(quad: Quad, x: number, y: number): void {
    const { width, height } = this.size;
    for (const tile of splitQuad(quad)) {
      const centre = rotate(
        { x: (0.5 - tile.anchorX) * tile.width, y: (0.5 - tile.anchorY) * tile.height },
        tile.angle,
      );
      const distance = Math.hypot(x + centre.x - width / 2, y + centre.y - height / 2);
      if (2 * distance <= Math.hypot(tile.width, tile.height) + Math.hypot(width, height)) this.rotated(tile, x, y);
    }
  }

  /** Both edges are rounded, not the size, so that neighbouring tiles meet without a seam. */
  private unrotated(
    image: Pixels,
    style: DrawStyle,
    x: number,
    y: number,
    width: number,
    height: number,
  ): IParticle | undefined {
    if (x >= this.size.width || y >= this.size.height || x + width <= 0 || y + height <= 0) return undefined;
    const { smooth } = style;
    const particle = this.particle(image, style, width, height);
    particle.x = this.snap(x, smooth);
    particle.y = this.snap(y, smooth);
    particle.scaleX = (this.snap(x + width, smooth) - particle.x) / particle.texture.width;
    particle.scaleY = (this.snap(y + height, smooth) - particle.y) / particle.texture.height;
    particle.anchorX = particle.anchorY = particle.rotation = 0;
    return particle;
  }

  private rotated(quad: Quad, x: number, y: number): void {
    const particle = this.particle(quad.pixels, quad, quad.width, quad.height);
    particle.x = this.snap(x, quad.smooth);
    particle.y = this.snap(y, quad.smooth);
    particle.scaleX = (quad.width * this.scale) / particle.texture.width;
    particle.scaleY = (quad.height * this.scale) / particle.texture.height;
    particle.anchorX = quad.anchorX;
    particle.anchorY = quad.anchorY;
    particle.rotation = (quad.angle * Math.PI) / 180;
    mirror(particle, quad);
  }

  private textCommand(textCommand: TextCommand): void {
    const { font, scale, outline } = textCommand;
    const glyphOf = (character: string): Glyph =>
      font?.glyphOf(character, scale * this.scale, this.glyphs) ?? this.glyphs.of(character);
    const lines = linesOf(textCommand.text).map((line) => line.map(glyphOf));
    const anchor = this.origin.x + between(textCommand.x, textCommand.dx, this.progress);
    const top = this.origin.y + between(textCommand.y, textCommand.dy, this.progress);
    const write = (part: 'face' | 'rim', tint: number): void => {
      const style = { ...textCommand };
      for (const [row, glyphs] of lines.entries()) {
        const width = glyphs.reduce((sum, glyph) => sum + glyph.advance, 0) * scale;
        const y = top + row * (font?.lineHeight ?? LINE_HEIGHT) * scale;
        let x = anchor - width * textCommand.anchorX;
        for (const glyph of glyphs) {
          const shape = glyph[part];
          const unit = glyph.pixelSize * scale;
          const inset = ((shape.width - glyph.face.width) / 2) * unit;
          style.tint = part === 'face' && glyph.isColoured ? colours.white : tint;
          style.smooth = glyph.isSmooth;
          const [left, up] = [x + glyph.x * scale - inset, y + glyph.y * scale - inset];
          this.unrotated(shape, style, left, up, shape.width * unit, shape.height * unit);
          x += glyph.advance * scale;
        }
      }
    };
    if (outline !== null) write('rim', outline);
    write('face', textCommand.tint);
  }

  private tiles(command: TilesCommand): void {
    command.choose({ x: -this.origin.x, y: -this.origin.y, ...this.size }, (tile) =>
      this.quad(tileQuad(tile, command)),
    );
  }

  private swarm(swarm: SwarmCommand): void {
    if (swarm.frames.length === 0 || swarm.members.count === 0) return;
    const { smooth = false } = swarm.options;
    const halvings = smooth ? halvingsAt(swarm.pixelSize * this.scale) : 0;
    const strip = this.atlas.stripOf(swarm.frames, smooth, halvings);
    if (!strip) {
      for (let index = 0; index < swarm.members.count; index++) this.quad(memberQuad(swarm, index));
      return;
    }
    const batch = this.batches.open(strip[0] as Texture, false);
    const particles = batch.reserve(swarm.members.count);
    batch.swarmPositions = { members: swarm.members, origin: this.origin, progress: this.progress, scale: this.scale };
    if (this.isCanvas2d) positionParticles(particles, batch.swarmPositions);
    styleSwarm(batch, swarm, strip, this.scale * 2 ** halvings);
  }

  private particle(
    image: Pixels,
    { tint, alpha, additive, smooth }: DrawStyle,
    width: number,
    height: number,
  ): IParticle {
    const halvings = smooth ? halvingsAt(Math.max(width / image.width, height / image.height) * this.scale) : 0;
    const texture = this.atlas.textureOf(shrink(image, halvings), this.isCanvas2d ? tint : colours.white, smooth);
    const particle = this.batches.next(texture, additive);
    particle.color = packColour(this.isCanvas2d ? colours.white : tint, alpha);
    return particle;
  }

  /** The small addition keeps two sums that differ only by rounding error on the same side of a half. */
  private snap(length: number, smooth: boolean): number {
    // The 2D canvas fades an edge that is between pixels, which would leave a seam.
    const steps = smooth && !this.isCanvas2d ? SUBPIXELS : 1;
    return Math.round(length * this.scale * steps + 1e-4) / steps;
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
