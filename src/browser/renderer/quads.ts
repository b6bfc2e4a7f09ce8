import type { Page, Region } from './page.ts';

/** Each array holds this many numbers for a quad: two for each corner, clockwise from its picture's top left. */
export const STRIDE = 8;

/** Quads in a row that share a page and a blend, and so are drawn in one call. It ends where the next begins. */
export interface Batch {
  readonly page: Page;
  readonly additive: boolean;
  readonly first: number;
}

/** A colour and an alpha, as four bytes in the order that WebGL reads them. */
export function packColour(tint: number, alpha: number): number {
  const opacity = alpha >= 1 ? 255 : Math.round(Math.max(alpha, 0) * 255);
  return (opacity << 24) | ((tint & 255) << 16) | (tint & 0xff00) | (tint >> 16);
}

/** A frame's quads, from back to front. The arrays are used again from frame to frame. */
export class Quads {
  /** Each corner's x and y, in the canvas's pixels. */
  corners = new Float32Array(0);
  /** Each corner's place on its page, as `x | y << 16`, and its colour. */
  looks = new Int32Array(0);
  /** Where the last change to `looks` ends. Things mostly only move, so a painter sends this much, and sets it to 0. */
  changedLooks = 0;
  count = 0;
  readonly batches: Batch[] = [];
  private last: Batch | undefined;

  clear(): void {
    this.count = 0;
    this.batches.length = 0;
    this.last = undefined;
  }

  /** Adds quads on top of all before them, and returns where the first starts in the arrays. */
  add(count: number, page: Page, additive: boolean): number {
    const first = this.count;
    if (this.last?.page !== page || this.last.additive !== additive) {
      this.last = { page, additive, first };
      this.batches.push(this.last);
    }
    this.count += count;
    if (this.count * STRIDE > this.corners.length) this.grow();
    return first * STRIDE;
  }

  setLook(at: number, { topLeft, bottomRight }: Region, colour: number): void {
    const { looks } = this;
    if (looks[at] === topLeft && looks[at + 1] === colour && looks[at + 4] === bottomRight) return;
    looks[at] = topLeft;
    looks[at + 2] = (bottomRight & 0xffff) | (topLeft & ~0xffff);
    looks[at + 4] = bottomRight;
    looks[at + 6] = (topLeft & 0xffff) | (bottomRight & ~0xffff);
    looks[at + 1] = looks[at + 3] = looks[at + 5] = looks[at + 7] = colour;
    this.changedLooks = Math.max(this.changedLooks, at + STRIDE);
  }

  /** Places a quad upright. Swapping two opposite edges mirrors it. */
  setBox(at: number, left: number, top: number, right: number, bottom: number): void {
    const { corners } = this;
    corners[at] = corners[at + 6] = left;
    corners[at + 1] = corners[at + 3] = top;
    corners[at + 2] = corners[at + 4] = right;
    corners[at + 5] = corners[at + 7] = bottom;
  }

  /** Places a quad by its middle and half its size, turned by the angle that has this cosine and sine. */
  setTurned(at: number, x: number, y: number, halfWidth: number, halfHeight: number, cos: number, sin: number): void {
    const { corners } = this;
    const acrossX = halfWidth * cos;
    const acrossY = halfWidth * sin;
    const downX = -halfHeight * sin;
    const downY = halfHeight * cos;
    corners[at] = x - acrossX - downX;
    corners[at + 1] = y - acrossY - downY;
    corners[at + 2] = x + acrossX - downX;
    corners[at + 3] = y + acrossY - downY;
    corners[at + 4] = x + acrossX + downX;
    corners[at + 5] = y + acrossY + downY;
    corners[at + 6] = x - acrossX + downX;
    corners[at + 7] = y - acrossY + downY;
  }

  private grow(): void {
    const { corners, looks } = this;
    this.corners = new Float32Array(2 * this.count * STRIDE);
    this.looks = new Int32Array(this.corners.length);
    this.corners.set(corners);
    this.looks.set(looks);
  }
}
