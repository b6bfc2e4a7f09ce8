import fc from 'fast-check';
import { textGrid } from 'oraksil/parts';

const LEGEND = {
  '#': 'solid',
  '-': 'oneWay',
  H: 'ladder',
  '/': 'slopeUp',
  '\\': 'slopeDown',
  a: 'gentleUpLow',
  b: 'gentleUpHigh',
  c: 'gentleDownHigh',
  d: 'gentleDownLow',
  '|': [{ kind: 'solid', left: 0.45, right: 0.55, topLeft: 0, topRight: 0, bottom: 1 }],
  _: [{ kind: 'solid', left: 0, right: 1, topLeft: 0.75, topRight: 0.75, bottom: 1 }],
};

export const level = (text) => textGrid(text, LEGEND, 16);

/** A walled room of 12 by 10 tiles, made of these characters. Its top left corner is always clear. */
export function anyRoom(characters) {
  return fc.array(fc.constantFrom(...characters), { minLength: 120, maxLength: 120 }).map((cells) => {
    const cellAt = (column, row) => (column < 2 && row < 2 ? '.' : cells[row * 12 + column]);
    const rows = Array.from({ length: 10 }, (_, row) => Array.from({ length: 12 }, (_, column) => cellAt(column, row)));
    return ['#'.repeat(14), ...rows.map((row) => `#${row.join('')}#`), '#'.repeat(14)].join('\n');
  });
}

/** Whether a point is more than a hair inside a solid shape. It shares no code with the sweeps. */
export function isSolidAt(grid, x, y) {
  const [column, row] = [Math.floor(x / 16), Math.floor(y / 16)];
  const [across, down] = [x / 16 - column, y / 16 - row];
  const shapes = (column >= 0 && column < grid.columns && grid.shapes[grid.tiles[row * grid.columns + column]]) || [];
  return shapes.some(({ kind, left, right, topLeft, topRight, bottom }) => {
    const top = topLeft + ((topRight - topLeft) * (across - left)) / (right - left);
    return kind === 'solid' && across >= left && across <= right && down >= top && down <= bottom;
  });
}

/** Whether any of a box lies in a solid shape, by looking at points all over it. */
export function isBoxInSolid(grid, { x, y, width, height }) {
  const hair = 0.002;
  const spread = (from, length) => Array.from({ length: 17 }, (_, n) => from + hair + ((length - 2 * hair) * n) / 16);
  return spread(x, width).some((px) => spread(y, height).some((py) => isSolidAt(grid, px, py)));
}
