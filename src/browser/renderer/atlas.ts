import type { Pixels, Size } from 'oraksil';
import { imageOf, UNTINTED } from './image.ts';
import type { Page, Region } from './page.ts';
import { type Painter, SAFE_SIDE } from './painter.ts';
import { shrink } from './shrink.ts';

const PAGE_SIDE = 1024;
/** Added to a tint, it makes the key of a smooth region. */
const SMOOTH = 0x1000000;

/**
 * Pixels between pictures, so that one never shows the edge of its neighbour. For pixel art they are clear. Filtering
 * reads past the edge of smooth art, so there each picture repeats its own edge into the gap.
 */
const gapFor = (smooth: boolean): number => (smooth ? 2 : 1);

/** A picture with its edges repeated outwards, each by 0 or 1 pixels. */
function extend({ width, height, data }: Pixels, left: number, top: number, right: number, bottom: number): Pixels {
  const size = { width: left + width + right, height: top + height + bottom };
  const extended = new Uint32Array(size.width * size.height);
  for (let y = 0; y < size.height; y++) {
    const start = Math.min(Math.max(y - top, 0), height - 1) * width;
    extended[y * size.width] = data[start] as number;
    extended[(y + 1) * size.width - 1] = data[start + width - 1] as number;
    extended.set(data.subarray(start, start + width), y * size.width + left);
  }
  return { ...size, data: extended };
}

function put(page: Page, image: Pixels, tint: number, x: number, y: number): Region {
  const { width, height } = image;
  if (width * height > 0) {
    const [left = 0, top = 0, right = 0, bottom = 0] = [x, y, page.width - x - width, page.height - y - height].map(
      (room) => Number(page.smooth && room > 0),
    );
    page.put(imageOf(page.smooth ? extend(image, left, top, right, bottom) : image, tint), x - left, y - top);
  }
  return { page, width, height, topLeft: x | (y << 16), bottomRight: (x + width) | ((y + height) << 16) };
}

/** A page that is filled in rows. This is called shelf packing. */
class Shelves {
  readonly page: Page;
  private readonly shelves: { y: number; height: number; used: number }[] = [];
  private usedHeight = 0;

  constructor(page: Page) {
    this.page = page;
  }

  /** Finds room for a picture, if there is any. It needs no gap at the page's edge. */
  add(image: Pixels, tint: number): Region | undefined {
    const { page } = this;
    const height = image.height + gapFor(page.smooth);
    let shelf = this.shelves.find(
      (old) =>
        old.height >= height &&
        old.height <= 2 * height &&
        old.used + image.width <= page.width &&
        old.y + image.height <= page.height,
    );
    if (!shelf) {
      if (this.usedHeight + image.height > page.height || image.width > page.width) return undefined;
      shelf = { y: this.usedHeight, height, used: 0 };
      this.shelves.push(shelf);
      this.usedHeight += height;
    }
    const region = put(page, image, tint, shelf.used, shelf.y);
    shelf.used += image.width + gapFor(page.smooth);
    return region;
  }
}

/** Gives each picture a place on a page, the first time that it is drawn. */
export class Atlas {
  private readonly painter: Painter;
  /** No page is wider or higher than this, so no picture may be. */
  private readonly longestSide: number;
  private readonly pages: Page[] = [];
  /** The pages that single pictures may be added to: all but the swarms'. */
  private readonly sharedPages: Shelves[] = [];
  /** Nearly all pictures are sharp and untinted, and these are found in one step. */
  private readonly plainRegions = new WeakMap<Pixels, Region>();
  private readonly otherRegions = new WeakMap<Pixels, Map<number, Region>>();
  private readonly strips = new WeakMap<readonly Pixels[], Map<number, readonly Region[] | undefined>>();

  constructor(painter: Painter) {
    this.painter = painter;
    this.longestSide = Math.min(painter.longestSide, SAFE_SIDE);
  }

  get pageCount(): number {
    return this.pages.length;
  }

  /** A tint given here is baked into the pixels. */
  regionOf(image: Pixels, tint: number, smooth: boolean): Region {
    const key = smooth ? tint + SMOOTH : tint;
    const known = key === UNTINTED ? this.plainRegions.get(image) : this.otherRegions.get(image)?.get(key);
    if (known) return known;
    const region = this.pack(image, tint, smooth);
    if (key === UNTINTED) this.plainRegions.set(image, region);
    else this.otherRegions.set(image, (this.otherRegions.get(image) ?? new Map()).set(key, region));
    return region;
  }

  /** Regions for a swarm's frames, all on one page so that it is drawn in one batch. None if they do not fit on one. */
  stripOf(frames: readonly Pixels[], smooth: boolean, halvings: number): readonly Region[] | undefined {
    const known = this.strips.get(frames) ?? new Map<number, readonly Region[] | undefined>();
    const key = smooth ? halvings + SMOOTH : halvings;
    if (!known.has(key)) {
      const shrunk = frames.map((frame) => shrink(frame, halvings));
      this.strips.set(frames, known.set(key, this.packGrid(shrunk, smooth)));
    }
    return known.get(key);
  }

  destroy(): void {
    for (const page of this.pages) page.destroy();
  }

  private addPage(size: Size, smooth: boolean): Page {
    const page = this.painter.addPage(size, smooth);
    this.pages.push(page);
    return page;
  }

  private pack(image: Pixels, tint: number, smooth: boolean): Region {
    for (const shelves of this.sharedPages) {
      const region = shelves.page.smooth === smooth && shelves.add(image, tint);
      if (region) return region;
    }
    const sideFor = (length: number): number =>
      Math.min(Math.max(PAGE_SIDE, length + gapFor(smooth)), this.longestSide);
    const shelves = new Shelves(this.addPage({ width: sideFor(image.width), height: sideFor(image.height) }, smooth));
    this.sharedPages.push(shelves);
    return shelves.add(image, tint) as Region;
  }

  private packGrid(frames: readonly Pixels[], smooth: boolean): Region[] | undefined {
    const width = frames.reduce((most, frame) => Math.max(most, frame.width), 0) + gapFor(smooth);
    const height = frames.reduce((most, frame) => Math.max(most, frame.height), 0) + gapFor(smooth);
    const rows = Math.min(frames.length, Math.floor(this.longestSide / height));
    const columns = Math.ceil(frames.length / rows);
    if (columns * width > this.longestSide) return undefined;
    const page = this.addPage({ width: columns * width, height: rows * height }, smooth);
    return frames.map((frame, index) =>
      put(page, frame, UNTINTED, Math.floor(index / rows) * width, (index % rows) * height),
    );
  }
}
