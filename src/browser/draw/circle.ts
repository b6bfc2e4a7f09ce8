import { type Rect, rect } from 'oraksil';

function halfWidth(radius: number, row: number): number {
  return Math.round(Math.sqrt(Math.max(0, radius * radius - (row + 0.5) ** 2)));
}

/** The boxes that make up a ring round (0, 0), in whole art pixels. With a hole of 0 it is a disc. */
export function ringBoxes(radius: number, hole: number): Rect[] {
  const boxes: Rect[] = [];
  for (let row = -Math.ceil(radius); row < radius; ) {
    const outer = halfWidth(radius, row);
    const inner = halfWidth(hole, row);
    let rows = 1;
    while (row + rows < radius && halfWidth(radius, row + rows) === outer && halfWidth(hole, row + rows) === inner)
      rows++;
    if (inner === 0) boxes.push(rect(-outer, row, 2 * outer, rows));
    else boxes.push(rect(-outer, row, outer - inner, rows), rect(inner, row, outer - inner, rows));
    row += rows;
  }
  return boxes;
}
