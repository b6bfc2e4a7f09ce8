import { atan2, lazyPixels, type Pixels, paintDisc } from 'oraksil';

export const smoke: Pixels[] = [3, 5, 6, 7].map((radius, age) =>
  paintDisc(14, (out, x, y) => {
    const isThinned = (age > 1 && (x + y) % 2 === 0) || (age > 2 && y % 2 === 0);
    if (out > radius || isThinned) return '.';
    return x + y < 13 ? '1' : '2';
  }),
);

export const blast: Pixels[] = [5, 9, 12, 13].map((radius, age) =>
  lazyPixels(() =>
    paintDisc(28, (out, x, y) => {
      const share = out / radius + (Math.floor(atan2(y - 13.5, x - 13.5) / 30) % 2 ? 0.2 : 0);
      return share > 1 || share < (age - 1.5) * 0.5 ? '.' : 'wwyaoru'.charAt(share * 4 + age);
    }),
  ),
);
