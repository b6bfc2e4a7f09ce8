import type { Pixels, Size } from 'oraksil';
import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { imageOf, UNTINTED } from './image.ts';

const PAGE_SIDE = 1024;
/** Clear pixels between pictures, so that a turned one never shows a sliver of its neighbour. */
const GAP = 1;

/** One canvas of pictures, filled shelf by shelf. */
class Page {
  readonly source: CanvasSource;
  private isChanged = false;
  private readonly shelves: { y: number; height: number; used: number }[] = [];
  private usedHeight = 0;

  constructor({ width, height }: Size) {
    this.source = new CanvasSource({ width, height, scaleMode: 'nearest', transparent: true });
  }

  add(picture: Pixels, tint: number): Texture | undefined {
    const width = picture.width + GAP;
    const height = picture.height + GAP;
    let shelf = this.shelves.find(
      (old) => old.height >= height && old.height <= 2 * height && old.used + width <= this.source.width,
    );
    if (!shelf) {
      if (this.usedHeight + height > this.source.height || width > this.source.width) return undefined;
      shelf = { y: this.usedHeight, height, used: 0 };
      this.shelves.push(shelf);
      this.usedHeight += height;
    }
    if (picture.data.length > 0) this.source.context2D.putImageData(imageOf(picture, tint), shelf.used, shelf.y);
    const frame = new Rectangle(shelf.used, shelf.y, picture.width, picture.height);
    shelf.used += width;
    this.isChanged = true;
    return new Texture({ source: this.source, frame });
  }

  upload(): void {
    if (this.isChanged) this.source.update();
    this.isChanged = false;
  }
}

/** Gives each picture a texture, the first time that it is drawn. */
export class Atlas {
  private readonly pages: Page[] = [];
  private readonly textures = new WeakMap<Pixels, Map<number, Texture>>();
  private readonly strips = new WeakMap<readonly Pixels[], readonly Texture[]>();

  get pageCount(): number {
    return this.pages.length;
  }

  /** A tint given here is baked into the pixels. */
  textureOf(picture: Pixels, tint: number = UNTINTED): Texture {
    let tints = this.textures.get(picture);
    if (!tints) {
      tints = new Map();
      this.textures.set(picture, tints);
    }
    let texture = tints.get(tint);
    if (!texture) {
      texture = this.pack(picture, tint);
      tints.set(tint, texture);
    }
    return texture;
  }

  /** Textures for a swarm's frames, all on one page, since a swarm is drawn in one batch. */
  stripOf(frames: readonly Pixels[]): readonly Texture[] {
    let strip = this.strips.get(frames);
    if (!strip) {
      const height = frames.reduce((sum, frame) => sum + frame.height + GAP, 0);
      const page = this.addPage({ width: Math.max(...frames.map((frame) => frame.width)) + GAP, height });
      strip = frames.flatMap((frame) => page.add(frame, UNTINTED) ?? []);
      this.strips.set(frames, strip);
    }
    return strip;
  }

  /** Sends what was added to the graphics card. */
  upload(): void {
    for (const page of this.pages) page.upload();
  }

  destroy(): void {
    for (const page of this.pages) page.source.destroy();
  }

  private addPage(size: Size): Page {
    const page = new Page(size);
    this.pages.push(page);
    return page;
  }

  private pack(picture: Pixels, tint: number): Texture {
    for (const page of this.pages) {
      const texture = page.source.height >= PAGE_SIDE && page.add(picture, tint);
      if (texture) return texture;
    }
    const size = { width: Math.max(PAGE_SIDE, picture.width + GAP), height: Math.max(PAGE_SIDE, picture.height + GAP) };
    return this.addPage(size).add(picture, tint) as Texture;
  }
}
