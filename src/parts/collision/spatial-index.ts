import { GameError, overlaps, type Rect } from 'oraksil';

/** Finds which of many boxes lie in an area, without looking at the rest. It is not plain data, so keep it out of the state. */
export interface SpatialIndex<T extends Rect> {
  /** The boxes that overlap or touch an area, in their order in the list. */
  near(area: Rect): T[];
}

/** There are at most about this many cells for each box, however far apart the boxes lie. */
const CELLS_PER_BOX = 4;

/** Sorts boxes into the cells of a uniform grid. If they move, make a new index. */
export function spatialIndex<T extends Rect>(boxes: readonly T[]): SpatialIndex<T> {
  const items = [...boxes];
  let [left, top, right, bottom, sides] = [Infinity, Infinity, -Infinity, -Infinity, 0];
  for (const { x, y, width, height } of items) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
    sides += width + height;
  }
  if (items.length === 0) return { near: () => [] };
  const [width, height, mostCells] = [right - left, bottom - top, CELLS_PER_BOX * items.length];
  if (!Number.isFinite(width + height))
    throw new GameError('A box has a position or a size that is not a finite number.');
  const cellSize =
    Math.max(sides / items.length, Math.sqrt((width * height) / mostCells), (width + height) / mostCells) || 1;
  const [columns, rows] = [Math.floor(width / cellSize) + 1, Math.floor(height / cellSize) + 1];
  const cells: (number[] | undefined)[] = new Array(columns * rows);

  const forCellsIn = (area: Rect, visit: (cell: number) => void): void => {
    const lastColumn = Math.min(Math.floor((area.x + area.width - left) / cellSize), columns - 1);
    const lastRow = Math.min(Math.floor((area.y + area.height - top) / cellSize), rows - 1);
    for (let row = Math.max(Math.floor((area.y - top) / cellSize), 0); row <= lastRow; row++) {
      for (let column = Math.max(Math.floor((area.x - left) / cellSize), 0); column <= lastColumn; column++) {
        visit(row * columns + column);
      }
    }
  };
  for (const [index, item] of items.entries()) {
    forCellsIn(item, (cell) => {
      cells[cell] ??= [];
      cells[cell].push(index);
    });
  }

  // A box that lies in several cells is taken only once in each search.
  const lastSearch = new Float64Array(items.length);
  let search = 0;
  return {
    near(area): T[] {
      const found: number[] = [];
      search++;
      forCellsIn(area, (cell) => {
        for (const index of cells[cell] ?? []) {
          if (lastSearch[index] !== search && touches(area, items[index] as T)) found.push(index);
          lastSearch[index] = search;
        }
      });
      return found.sort((a, b) => a - b).map((index) => items[index] as T);
    },
  };
}

function touches(a: Rect, b: Rect): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

/** Every pair of boxes that overlap, once, in the order that two nested loops over the list would find them. */
export function overlappingPairs<T extends Rect>(boxes: readonly T[]): [T, T][] {
  const numbered = boxes.map(({ x, y, width, height }, index) => ({ x, y, width, height, index }));
  const index = spatialIndex(numbered);
  const pairs: [T, T][] = [];
  for (const a of numbered) {
    for (const b of index.near(a)) {
      if (b.index > a.index && overlaps(a, b)) pairs.push([boxes[a.index] as T, boxes[b.index] as T]);
    }
  }
  return pairs;
}
