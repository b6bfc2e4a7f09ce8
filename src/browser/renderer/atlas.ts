import type { Pixels, Size } from 'oraksil';
import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { imageOf, UNTINTED } from './image.ts';
import { shrink } from './shrink.ts';

const PAGE_SIDE = 1024;
/** Added to a tint, it makes the key of a smooth texture. */
const SMOOTH = 0x1000000;

/**
 * Pixels between pictures, so that one never shows the edge of its neighbour. For pixel art they are clear. Filtering
 * reads past the edge of smooth art, so there each picture repeats its own edge into the gap.
 */
const gapFor = (smooth: boolean): number => (smooth ? 2 : 1);

/** One canvas of pictures, filled in rows. This is called shelf packing. */
class Page {
  readonly source: CanvasSource;
  readonly smooth: boolean;
  private isChanged = false;
  private readonly shelves: { y: number; height: number; used: number }[] = [];
  private usedHeight = 0;

  constructor({ width, height }: Size, smooth: boolean) {
    this.smooth = smooth;
    this.source = new CanvasSource({ width, height, scaleMode: smooth ? 'linear' : 'nearest', transparent: true });
    Object.assign(this.source.resource, { smooth });
  }

  /** Finds room for a picture, if there is any. It needs no gap at the page's edge. */
  add(image: Pixels, tint: number): Texture | undefined {
    const height = image.height + gapFor(this.smooth);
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
    shelf.used += image.width + gapFor(this.smooth);
    return texture;
  }

  put(image: Pixels, tint: number, x: number, y: number): Texture {
    const { width, height } = image;
    if (width * height > 0) {
      const data = imageOf(image, tint);
      const shifts = this.smooth ? [-1, 0, 1] : [0];
      for (const dx of shifts) {
        for (const dy of shifts) {
          const [left, top] = [dx > 0 ? width - 1 : 0, dy > 0 ? height - 1 : 0];
          this.source.context2D.putImageData(data, x + dx, y + dy, left, top, dx ? 1 : width, dy ? 1 : height);
        }
      }
    }
    this.isChanged = true;
    return new Texture({ source: this.source, frame: new Rectangle(x, y, width, height) });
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
  private readonly strips = new WeakMap<readonly Pixels[], Map<number, readonly Texture[] | undefined>>();

  /** No page is wider or higher than `longestSide`, so no picture may be. */
  constructor(longestSide: number) {
    this.longestSide = longestSide;
  }

  get pageCount(): number {
    return this.pages.length;
  }

  /** A tint given here is baked into the pixels. */
  textureOf(image: Pixels, tint: number, smooth: boolean): Texture {
    const key = smooth ? tint + SMOOTH : tint;
    let tints = this.textures.get(image);
    if (!tints) {
      tints = new Map();
      this.textures.set(image, tints);
    }
    let texture = tints.get(key);
    if (!texture) {
      texture = this.pack(image, tint, smooth);
      tints.set(key, texture);
    }
    return texture;
  }

  /** Textures for a swarm's frames, all on one page so that it is drawn in one batch. None if they do not fit on one. */
  stripOf(frames: readonly Pixels[], smooth: boolean, halvings: number): readonly Texture[] | undefined {
    const known = this.strips.get(frames) ?? new Map<number, readonly Texture[] | undefined>();
    const key = smooth ? halvings + SMOOTH : halvings;
    if (!known.has(key)) {
      const shrunk = frames.map((frame) => shrink(frame, halvings));
      this.strips.set(frames, known.set(key, this.packGrid(shrunk, smooth)));
    }
    return known.get(key);
  }

  /** Sends what was added to the graphics card. */
  upload(): void {
    for (const page of this.pages) page.upload();
  }

  destroy(): void {
    for (const page of this.pages) page.source.destroy();
  }

  private addPage(size: Size, smooth: boolean): Page {
    const page = new Page(size, smooth);
    this.pages.push(page);
    return page;
  }

  private pack(image: Pixels, tint: number, smooth: boolean): Texture {
    for (const page of this.sharedPages) {
      const texture = page.smooth === smooth && page.add(image, tint);
      if (texture) return texture;
    }
    const sideFor = (length: number): number =>
      Math.min(Math.max(PAGE_SIDE, length + gapFor(smooth)), this.longestSide);
    const page = this.addPage({ width: sideFor(image.width), height: sideFor(image.height) }, smooth);
    this.sharedPages.push(page);
    return page.add(image, tint) as Texture;
  }

  private packGrid(frames: readonly Pixels[], smooth: boolean): Texture[] | undefined {
    const width = frames.reduce((most, frame) => Math.max(most, frame.width), 0) + gapFor(smooth);
    const height = frames.reduce((most, frame) => Math.max(most, frame.height), 0) + gapFor(smooth);
    const rows = Math.min(frames.length, Math.floor(this.longestSide / height));
    const columns = Math.ceil(frames.length / rows);
    if (columns * width > this.longestSide) return undefined;
    const page = this.addPage({ width: columns * width, height: rows * height }, smooth);
    return frames.map((frame, index) =>
      page.put(frame, UNTINTED, Math.floor(index / rows) * width, (index % rows) * height),
    );
  }
}
