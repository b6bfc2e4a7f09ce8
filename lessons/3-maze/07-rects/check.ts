import type { Check } from '../../check.ts';
import { type State, wallRects } from './rules.ts';

const WALLS = [
  ['up', 'rect(300, 200, 100, 4)'],
  ['right', 'rect(400, 200, 4, 100)'],
  ['down', 'rect(300, 300, 100, 4)'],
  ['left', 'rect(300, 200, 4, 100)'],
] as const;

export const check: Check<State> = (play) => {
  const game = play();
  const scenes = [...WALLS.map((wall) => [wall]), WALLS];
  for (const scene of scenes) {
    game.change((state) => {
      for (const cell of state.cells) {
        cell.walls = { up: false, right: false, down: false, left: false };
        if (cell.column === 3 && cell.row === 2) for (const [side] of scene) cell.walls[side] = true;
      }
      Object.assign(state.cat, { x: 304, y: 204 });
    });
    game.wait();
    const rects = game.state.cells.flatMap(wallRects);
    const found = rects.map(({ x, y, width, height }) => `\`rect(${x}, ${y}, ${width}, ${height})\``).sort();
    const expected = scene
      .map(([, box]) => `\`${box}\``)
      .sort()
      .join(', ');
    const sides = scene.map(([side]) => `\`${side}\``).join(', ');
    const shown = found.slice(0, 4).join(', ') + (found.length > 4 ? '…' : '');
    game.expect(found.join(', ') === expected, {
      en: [
        `With only ${sides} standing in column 3, row 2, the list has ${expected}.`,
        shown ? `You gave ${shown}.` : 'You gave no rectangle.',
      ],
      ko: [
        `3열 2행 칸의 ${sides} 벽만 있을 때의 사각형: ${expected}`,
        shown ? `반환한 사각형: ${shown}` : '사각형을 반환하지 않았습니다.',
      ],
    });
  }
};
