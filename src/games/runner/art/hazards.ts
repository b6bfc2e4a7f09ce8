// Whatever hurts is red with a white edge, and nothing in the scenery is.

import { lazyPixels, outline, type Pixels, paint, sin, wrap } from 'oraksil';

/** Three blades that fill a column. They reach a little beyond where they hurt, so a near thing is a miss. */
export const spike: Pixels = outline(
  outline(
    paint(21, 20, (x, y) => {
      const [middle, top] = x < 6 ? [2, 6] : x > 14 ? [18, 6] : [10, 0];
      const across = x - middle;
      if (y < top || Math.abs(across) > (y - top) * 0.27) return y > 17 ? 'R' : '.';
      return y < top + 5 ? 'w' : across < 0 ? 'p' : across < 2 ? 'n' : 'R';
    }),
    'w',
  ),
);

/** Art pixels from one thorn to the next on the same side. A length of branch holds a whole number of them. */
const THORN_GAP = 12;
const BRANCH_SIZE = { width: 29, height: 4 * THORN_GAP };

/** A length of thorny branch, which joins the next above it. `bend` is in art pixels. */
function thornyLength(bend: number, isEnd: boolean): Pixels {
  const { width, height } = BRANCH_SIZE;
  const colourAt = (x: number, y: number): string => {
    if (isEnd && y >= height - 1) return '.';
    const across = x - (width - 1) / 2 - Math.round(bend * sin((y * 360) / height));
    // The end is a row of blades that point at the gap to slide through.
    if (isEnd && y > height - 16) {
      const fromBlade = wrap(x - 2, 9) - 3;
      const isBlade = x > 1 && x < width - 2 && Math.abs(fromBlade) <= (height - 2 - y) * 0.36;
      return !isBlade ? '.' : y > height - 7 ? 'w' : fromBlade < 0 ? 'p' : fromBlade < 2 ? 'n' : 'R';
    }
    if (Math.abs(across) <= 3) return across < -1 ? 'r' : across < 2 ? 'R' : 'P';
    const down = wrap(y + (across < 0 ? THORN_GAP / 2 : 0), THORN_GAP);
    const out = Math.abs(across) - 3;
    return out <= 8 && down >= out * 0.9 && down <= 6 + out * 0.25 ? (out > 5 ? 'w' : 'n') : '.';
  };
  // `outline` would also close the top and the bottom, where the lengths join.
  return paint(width, height, (x, y) => {
    const own = colourAt(x, y);
    const beside = [colourAt(x - 1, y), colourAt(x + 1, y), colourAt(x, y - 1), colourAt(x, y + 1)];
    return own === '.' && beside.some((colour) => colour !== '.') ? 'w' : own;
  });
}

/** The end of a thorny branch that hangs from above the screen, bent in four ways. */
export const lowBranch: Pixels[] = [1, -1, 2, -2].map((bend) => lazyPixels(() => thornyLength(bend, true)));
export const branchStem: Pixels[] = [1, -1, 2, -2].map((bend) => lazyPixels(() => thornyLength(bend, false)));
