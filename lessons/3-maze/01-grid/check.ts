import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  const { cells } = game.state;
  game.wait(Math.max(Math.min(cells.length, 30) * 2 - 1, 1));
  game.expect(cells.length === 108, {
    en: ['9 rows of 12 columns make 108 cells.', `The list has ${cells.length}.`],
    ko: ['12열 9행이므로 칸은 108개입니다.', `리스트에 칸이 ${cells.length}개 있습니다.`],
  });
  for (const [index, cell] of cells.entries()) {
    const [column, row] = [index % 12, Math.floor(index / 12)];
    game.expect(cell.column === column && cell.row === row, {
      en: [
        `The list goes row by row, so \`cells[${index}]\` is in column ${column}, row ${row}.`,
        `It is in column ${cell.column}, row ${cell.row}.`,
      ],
      ko: [
        `한 행씩 채우므로 \`cells[${index}]\` 칸은 ${column}열 ${row}행입니다.`,
        `${cell.column}열 ${cell.row}행입니다.`,
      ],
    });
    const { up, right, down, left } = cell.walls;
    game.expect(up && right && down && left, {
      en: ['All four walls of every cell are `true`.', `\`cells[${index}]\` lacks a wall.`],
      ko: ['모든 칸의 네 벽이 `true`입니다.', `\`cells[${index}]\` 칸에 없는 벽이 있습니다.`],
    });
  }
  game.expect(new Set(cells.map((cell) => cell.walls)).size === 108, {
    en: [
      'Each cell has its own `walls`, made inside both loops.',
      'Cells share one object, so opening one would open them all.',
    ],
    ko: [
      '칸마다 안쪽 반복문에서 만든 자기만의 `walls` 객체가 있습니다.',
      '여러 칸이 객체 하나를 같이 써서, 한 칸을 열면 모두 열립니다.',
    ],
  });
};
