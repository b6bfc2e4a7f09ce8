import { GameError, overlaps, type Rect } from 'oraksil';

/** Finds which of many boxes lie in an area, without looking at the rest. It is not plain data, so keep it out of the state. */
export interface SpatialIndex<T extends Rect> {
  /** The boxes that overlap or touch an area, in their order in the list. */
  near(area: Rect): T[];
}

/** There are at most about this many cells for each box, however far apart the boxes lie. */
const CELLS_PER_BOX = 2;
const SMALLEST_CELL = 1e-9;

/** A uniform grid, with the boxes that touch each cell. It is all typed arrays, so making one on every tick is cheap. */
class Cells {
  /** The indexes of the boxes, cell after cell, and in order within each. */
  readonly members: Int32Array;
  /** Where each cell's part of `members` starts. It ends where the next cell's does. */
  readonly starts: Int32Array;
  readonly columns: number;
  private readonly rows: number;
  private readonly left: number;
  private readonly top: number;
  private readonly perPixel: number;

  constructor(boxes: readonly Rect[]) {
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    let sides = 0;
    for (const { x, y, width, height } of boxes) {
      if (x < left) left = x;
      if (y < top) top = y;
      right = Math.max(right, x + width);
      bottom = Math.max(bottom, y + height);
      sides += width + height;
    }
    const [width, height, mostCells] = [right - left, bottom - top, CELLS_PER_BOX * boxes.length];
    if (!Number.isFinite(width + height))
      throw new GameError('A box has a position or a size that is not a finite number.');
    const side = Math.max(sides / boxes.length, Math.sqrt((width * height) / mostCells), (width + height) / mostCells);
    this.left = left;
    this.top = top;
    this.perPixel = 1 / Math.max(side, SMALLEST_CELL);
    this.columns = (Math.max(width * this.perPixel, 0) | 0) + 1;
    this.rows = (Math.max(height * this.perPixel, 0) | 0) + 1;

    // A counting sort: count each cell's boxes, sum the counts to find where each cell ends, and fill it backwards.
    const { columns } = this;
    const starts = new Int32Array(columns * this.rows + 1);
    const spans = new Int32Array(4 * boxes.length);
    for (let index = 0, at = 0; index < boxes.length; index++, at += 4) {
      this.writeSpan(boxes[index] as Rect, spans, at);
      for (let row = spans[at] as number; row <= (spans[at + 1] as number); row++) {
        const last = row * columns + (spans[at + 3] as number);
        for (let cell = row * columns + (spans[at + 2] as number); cell <= last; cell++) (starts[cell] as number)++;
      }
    }
    for (let cell = 0, sum = 0; cell < starts.length; cell++) starts[cell] = sum += starts[cell] as number;
    const members = new Int32Array(starts.at(-1) as number);
    for (let index = boxes.length - 1, at = 4 * index; index >= 0; index--, at -= 4) {
      for (let row = spans[at] as number; row <= (spans[at + 1] as number); row++) {
        const last = row * columns + (spans[at + 3] as number);
        for (let cell = row * columns + (spans[at + 2] as number); cell <= last; cell++)
          members[--(starts[cell] as number)] = index;
      }
    }
    this.starts = starts;
    this.members = members;
  }

  /** Writes the first and the last row that a box touches, and then the first and the last column. */
  writeSpan({ x, y, width, height }: Rect, spans: Int32Array, at: number): void {
    const { left, top, perPixel, rows, columns } = this;
    spans[at] = cellOf((y - top) * perPixel, rows);
    spans[at + 1] = cellOf((y + height - top) * perPixel, rows);
    spans[at + 2] = cellOf((x - left) * perPixel, columns);
    spans[at + 3] = cellOf((x + width - left) * perPixel, columns);
  }
}

/** The cell, of `count` in a row, that is nearest to a position. The position is measured in cells. */
function cellOf(position: number, count: number): number {
  if (position >= count) return count - 1;
  return position > 0 ? position | 0 : 0;
}

/** Sorts boxes into the cells of a uniform grid. If they move, make a new index. */
export function spatialIndex<T extends Rect>(boxes: readonly T[]): SpatialIndex<T> {
  if (boxes.length === 0) return { near: () => [] };
  const items = [...boxes];
  const cells = new Cells(items);
  const { starts, members, columns } = cells;
  const span = new Int32Array(4);
  // A box that lies in several cells is taken only once in each search.
  const lastSearch = new Float64Array(items.length);
  let search = 0;
  return {
    near(area): T[] {
      const found: number[] = [];
      search++;
      cells.writeSpan(area, span, 0);
      for (let row = span[0] as number; row <= (span[1] as number); row++) {
        const end = starts[row * columns + (span[3] as number) + 1] as number;
        for (let at = starts[row * columns + (span[2] as number)] as number; at < end; at++) {
          const index = members[at] as number;
          if (lastSearch[index] !== search && touches(area, items[index] as T)) found.push(index);
          lastSearch[index] = search;
        }
      }
      return found.sort((a, b) => a - b).map((index) => items[index] as T);
    },
  };
}

function touches(a: Rect, b: Rect): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

/** Every pair of boxes that overlap, once, in the order that two nested loops over the list would find them. */
export function overlappingPairs<T extends Rect>(boxes: readonly T[]): [T, T][] {
  if (boxes.length === 0) return [];
  const { starts, members } = new Cells(boxes);
  const { length } = boxes;
  // Each pair is one number, so that sorting puts the pairs in order, and a pair found in several cells beside itself.
  const found: number[] = [];
  for (let cell = 1; cell < starts.length; cell++) {
    const end = starts[cell] as number;
    for (let first = starts[cell - 1] as number; first < end - 1; first++) {
      const a = members[first] as number;
      for (let second = first + 1; second < end; second++) {
        const b = members[second] as number;
        if (overlaps(boxes[a] as T, boxes[b] as T)) found.push(a * length + b);
      }
    }
  }
  const pairs: [T, T][] = [];
  let last = -1;
  for (const pair of new Float64Array(found).sort()) {
    if (pair !== last) pairs.push([boxes[Math.floor(pair / length)] as T, boxes[pair % length] as T]);
    last = pair;
  }
  return pairs;
}
