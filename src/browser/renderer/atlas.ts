import type { Pixels, Size } from 'oraksil';
import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { imageOf, UNTINTED } from './image.ts';

const PAGE_SIDE = 1024;
/** Clear pixels between pictures, so that a rotated one never shows the edge of its neighbour. */
const GAP = 1;

/** One canvas of pictures, filled in rows. This is called shelf packing. */
class Page {
  readonly source: CanvasSource;
  private isChanged = false;
  private readonly shelves: { y: number; height: number; used: number }[] = [];
  private usedHeight = 0;

  constructor({ width, height }: Size) {
    this.source = new CanvasSource({ width, height, scaleMode: 'nearest', transparent: true });
  }

  /** Finds room for a picture, if there is any. It needs no gap at the page's edge. */
  add(image: Pixels, tint: number): Texture | undefined {
    const height = image.height + GAP;
    let shelf = this.shelves.find(
      (old) => old.height >= height && old.height <= 2 * height && old.used + image.width <= this.source.width,
    );
    if (!shelf) {
      if (this.usedHeight + image.height > this.source.height || image.width > this.source.width) return undefined;
      shelf = { y: this.usedHeight, height, used: 0 };
      this.shelves.push(shelf);
      this.usedHeight += height;
    }
    const texture = this.put(image, tint, shelf.used, shelf.y);
    shelf.used += image.width + GAP;
    return texture;
  }

  put(image: Pixels, tint: number, x: number, y: number): Texture {
    if (image.width * image.height > 0) this.source.context2D.putImageData(imageOf(image, tint), x, y);
    this.isChanged = true;
    return new Texture({ source: this.source, frame: new Rectangle(x, y, image.width, image.height) });
  }

  upload(): void {
    if (this.isChanged) this.source.update();
    this.isChanged = false;
  }
}

/** Gives each picture a texture, the first time that it is drawn. */
export class Atlas {
  private readonly longestSide: number;
  private readonly pages: Page[] = [];
  /** The pages that single pictures may be added to: all but the swarms'. */
  private readonly sharedPages: Page[] = [];
  private readonly textures = new WeakMap<Pixels, Map<number, Texture>>();
  private readonly strips = new WeakMap<readonly Pixels[], readonly Texture[] | undefined>();

  /** No page is wider or higher than `longestSide`, so no picture may be. */
  constructor(longestSide: number) {
    this.longestSide = longestSide;
  }

  get pageCount(): number {
    return this.pages.length;
  }

  /** A tint given here is baked into the pixels. */
  textureOf(image: Pixels, tint: number = UNTINTED): Texture {
    let tints = this.textures.get(image);
    if (!tints) {
      tints = new Map();
      this.textures.set(image, tints);
    }
    let texture = tints.get(tint);
    if (!texture) {
      texture = this.pack(image, tint);
      tints.set(tint, texture);
    }
    return texture;
  }

  /** Textures for a swarm's frames, all on one page so that it is drawn in one batch. None if they do not fit on one. */
  stripOf(frames: readonly Pixels[]): readonly Texture[] | undefined {
    if (!this.strips.has(frames)) this.strips.set(frames, this.packGrid(frames));
    return this.strips.get(frames);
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

  private pack(image: Pixels, tint: number): Texture {
    for (const page of this.sharedPages) {
      const texture = page.add(image, tint);
      if (texture) return texture;
    }
    const sideFor = (length: number): number => Math.min(Math.max(PAGE_SIDE, length + GAP), this.longestSide);
    const page = this.addPage({ width: sideFor(image.width), height: sideFor(image.height) });
    this.sharedPages.push(page);
    return page.add(image, tint) as Texture;
  }

  private packGrid(frames: readonly Pixels[]): Texture[] | undefined {
    const width = frames.reduce((most, frame) => Math.max(most, frame.width), 0) + GAP;
    const height = frames.reduce((most, frame) => Math.max(most, frame.height), 0) + GAP;
    const rows = Math.min(frames.length, Math.floor(this.longestSide / height));
    const columns = Math.ceil(frames.length / rows);
    if (columns * width > this.longestSide) return undefined;
    const page = this.addPage({ width: columns * width, height: rows * height });
    return frames.map((frame, index) =>
      page.put(frame, UNTINTED, Math.floor(index / rows) * width, (index % rows) * height),
    );
  }
}
