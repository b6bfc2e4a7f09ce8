import { colours, type Pixels, rotate, type Size, type Vector, wrap } from 'oraksil';
import {
  between,
  blankQuad,
  type DrawCommand,
  type Quad,
  type SwarmCommand,
  type TextCommand,
  type TilesCommand,
} from '../draw/commands.ts';
import type { DrawList } from '../draw/draw-list.ts';
import { LINE_HEIGHT, linesOf } from '../draw/lines.ts';
import { Atlas } from './atlas.ts';
import type { Glyph } from './glyph.ts';
import type { Glyphs } from './glyphs.ts';
import type { Painter } from './painter.ts';
import { packColour, Quads } from './quads.ts';
import { halvingsAt, shrink } from './shrink.ts';
import { addSwarm, memberQuad } from './swarm.ts';
import { showTile } from './tile-quad.ts';
import { splitQuad, TILE_SIDE } from './tiles.ts';

/** Past this many pages the atlas is emptied, so that art made during play cannot fill the memory. */
const MOST_PAGES = 48;
/** Smooth art is placed to this part of a canvas pixel. Every graphics card keeps it exactly, so tiles still meet. */
const SUBPIXELS = 16;
/** A little over a half, so that two sums that differ only by rounding error are rounded the same way. */
const HALF = 0.5001;

/** Turns a draw list's commands into quads. Pixel art goes on whole pixels of the canvas. */
export class SpriteBatcher {
  private readonly quads = new Quads();
  private atlas: Atlas;
  private mostPages = MOST_PAGES;
  private readonly painter: Painter;
  private readonly glyphs: Glyphs;
  /** Whether the renderer is the 2D canvas. It cannot tint a quad, so there tints are baked into the atlas. */
  private readonly isCanvas2d: boolean;
  private size: Size = { width: 0, height: 0 };
  private origin: Vector = { x: 0, y: 0 };
  private progress = 1;
  private scale = 1;

  constructor(glyphs: Glyphs, painter: Painter) {
    this.painter = painter;
    this.atlas = new Atlas(painter);
    this.glyphs = glyphs;
    this.isCanvas2d = painter.isCanvas2d;
  }

  /** `scale` is canvas pixels to one of the game's. */
  layOut(drawList: DrawList, progress: number, scale: number): Quads {
    const isFull = this.atlas.pageCount > this.mostPages;
    if (isFull) {
      this.atlas.destroy();
      this.atlas = new Atlas(this.painter);
    }
    this.quads.clear();
    this.layers(drawList, progress, scale);
    // A scene that needs more pages than the limit must not be packed again in every frame.
    if (isFull) this.mostPages = MOST_PAGES + this.atlas.pageCount;
    return this.quads;
  }

  destroy(): void {
    this.atlas.destroy();
  }

  private layers(drawList: DrawList, progress: number, scale: number): void {
    this.progress = progress;
    for (const layer of Object.values(drawList.layers)) {
      const zoom = drawList.zoomOf(layer, progress);
      this.size = { width: drawList.width / zoom, height: drawList.height / zoom };
      this.scale = scale * zoom;
      this.origin = drawList.originOf(layer, progress);
      layer.visit(this);
    }
  }

  other(command: Exclude<DrawCommand, Quad>): void {
    if (command.kind === 'text') this.textCommand(command);
    else if (command.kind === 'tiles') this.tiles(command);
    else this.swarm(command);
  }

  quad(quad: Quad): void {
    const { width, height, repeat, pixels } = quad;
    if (!(quad.alpha > 0 && width > 0 && height > 0 && pixels.width > 0 && pixels.height > 0)) return;
    const x = this.origin.x + between(quad.x, quad.dx, this.progress);
    const y = this.origin.y + between(quad.y, quad.dy, this.progress);
    const isLarge = pixels.width > TILE_SIDE || pixels.height > TILE_SIDE;
    if (quad.angle !== 0) {
      if (isLarge) this.rotatedTiles(quad, x, y);
      else this.rotated(quad, x, y);
      return;
    }
    const left = x - quad.anchorX * width;
    const top = y - quad.anchorY * height;
    if (repeat || isLarge) this.repeated(quad, left, top, isLarge);
    else this.unrotated(quad, left, top);
  }

  private repeated(quad: Quad, x: number, y: number, isLarge: boolean): void {
    const { width, height, repeat } = quad;
    const across = repeat === 'x' || repeat === 'both';
    const down = repeat === 'y' || repeat === 'both';
    const left = across ? wrap(x, width) - width : x;
    const top = down ? wrap(y, height) - height : y;
    const columns = across ? Math.ceil((this.size.width - left) / width) : 1;
    const rows = down ? Math.ceil((this.size.height - top) / height) : 1;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        if (isLarge) this.unrotatedTiles(quad, left + column * width, top + row * height);
        else this.unrotated(quad, left + column * width, top + row * height);
      }
    }
  }

  private unrotatedTiles(quad: Quad, left: number, top: number): void {
    for (const tile of splitQuad({ ...quad, anchorX: 0, anchorY: 0 })) {
      this.unrotated(tile, left - tile.anchorX * tile.width, top - tile.anchorY * tile.height);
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
  private unrotated(quad: Quad, x: number, y: number): void {
    const { width, height, smooth, flipX, flipY } = quad;
    if (x >= this.size.width || y >= this.size.height || x + width <= 0 || y + height <= 0) return;
    const left = this.snap(x, smooth);
    const top = this.snap(y, smooth);
    const right = this.snap(x + width, smooth);
    const bottom = this.snap(y + height, smooth);
    const at = this.add(quad);
    this.quads.setBox(at, flipX ? right : left, flipY ? bottom : top, flipX ? left : right, flipY ? top : bottom);
  }

  private rotated(quad: Quad, x: number, y: number): void {
    const width = quad.width * this.scale;
    const height = quad.height * this.scale;
    const radians = (quad.angle * Math.PI) / 180;
    const cos = Math.cos(radians);
    const sin = Math.sin(radians);
    const toMiddleX = (0.5 - quad.anchorX) * width;
    const toMiddleY = (0.5 - quad.anchorY) * height;
    this.quads.setTurned(
      this.add(quad),
      this.snap(x, quad.smooth) + toMiddleX * cos - toMiddleY * sin,
      this.snap(y, quad.smooth) + toMiddleX * sin + toMiddleY * cos,
      (quad.flipX ? -width : width) / 2,
      (quad.flipY ? -height : height) / 2,
      cos,
      sin,
    );
  }

  private textCommand(textCommand: TextCommand): void {
    const { font, scale, outline } = textCommand;
    const glyphOf = (character: string): Glyph =>
      font?.glyphOf(character, scale * this.scale, this.glyphs) ?? this.glyphs.of(character);
    const lines = linesOf(textCommand.text).map((line) => line.map(glyphOf));
    const anchor = this.origin.x + between(textCommand.x, textCommand.dx, this.progress);
    const top = this.origin.y + between(textCommand.y, textCommand.dy, this.progress);
    const write = (part: 'face' | 'rim', tint: number): void => {
      const quad = blankQuad();
      quad.alpha = textCommand.alpha;
      quad.additive = textCommand.additive;
      for (const [row, glyphs] of lines.entries()) {
        const width = glyphs.reduce((sum, glyph) => sum + glyph.advance, 0) * scale;
        const y = top + row * (font?.lineHeight ?? LINE_HEIGHT) * scale;
        let x = anchor - width * textCommand.anchorX;
        for (const glyph of glyphs) {
          const shape = glyph[part];
          const unit = glyph.pixelSize * scale;
          const inset = ((shape.width - glyph.face.width) / 2) * unit;
          quad.tint = part === 'face' && glyph.isColoured ? colours.white : tint;
          quad.smooth = glyph.isSmooth;
          quad.pixels = shape;
          quad.width = shape.width * unit;
          quad.height = shape.height * unit;
          this.unrotated(quad, x + glyph.x * scale - inset, y + glyph.y * scale - inset);
          x += glyph.advance * scale;
        }
      }
    };
    if (outline !== null) write('rim', outline);
    write('face', textCommand.tint);
  }

  private tiles(command: TilesCommand): void {
    const quad = blankQuad();
    command.choose({ x: -this.origin.x, y: -this.origin.y, ...this.size }, (tile) =>
      this.quad(showTile(quad, tile, command)),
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
    addSwarm(this.quads, swarm, { origin: this.origin, progress: this.progress, scale: this.scale }, strip, halvings);
  }

  /** Adds a quad with its picture and colour, and returns where its corners are to be written. */
  private add(quad: Quad): number {
    const { tint, alpha, additive, smooth } = quad;
    const image = smooth ? this.shrunk(quad) : quad.pixels;
    const region = this.atlas.regionOf(image, this.isCanvas2d ? tint : colours.white, smooth);
    const at = this.quads.add(1, region.page, additive);
    this.quads.setLook(at, region, packColour(this.isCanvas2d ? colours.white : tint, alpha));
    return at;
  }

  private shrunk({ pixels, width, height }: Quad): Pixels {
    return shrink(pixels, halvingsAt(Math.max(width / pixels.width, height / pixels.height) * this.scale));
  }

  private snap(length: number, smooth: boolean): number {
    // The 2D canvas fades an edge that is between pixels, which would leave a seam.
    if (!smooth || this.isCanvas2d) return Math.floor(length * this.scale + HALF);
    return Math.floor(length * this.scale * SUBPIXELS + HALF) / SUBPIXELS;
  }
}
