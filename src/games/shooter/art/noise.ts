import { lerp, seededRandom, smoothstep } from 'oraksil';
import { frames } from './figure.ts';

/** Smooth noise from 0 to 1, which repeats every `cells` cells of `cell` pixels. */
export function noise(seed: number, cell: number, cells: number): (x: number, y: number) => number {
  const random = seededRandom(seed, 'noise');
  const grid = frames(cells * cells, () => random.next());
  const at = (column: number, row: number): number => grid[(row % cells) * cells + (column % cells)] ?? 0;
  return (x, y) => {
    const column = Math.floor(x / cell);
    const row = Math.floor(y / cell);
    const across = smoothstep(x / cell - column);
    return lerp(
      lerp(at(column, row), at(column + 1, row), across),
      lerp(at(column, row + 1), at(column + 1, row + 1), across),
      smoothstep(y / cell - row),
    );
  };
}
