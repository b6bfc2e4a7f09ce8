import type { Check } from '../../check.ts';
import { findCell, type State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  const { cells } = game.state;
  const outside = [
    [12, 3],
    [-1, 3],
    [5, -1],
    [5, 9],
    [12, 0],
    [-1, 8],
  ] as const;
  for (const [column, row] of [[9, 3] as const, ...cells.map((cell) => [cell.column, cell.row] as const), ...outside]) {
    const expected = cells.find((cell) => cell.column === column && cell.row === row);
    const found = findCell(cells, column, row);
    if (expected ? found === expected : !found) continue;
    // The cat stands beside the cell that was asked for, so that the answer lights up.
    game.change((state) => {
      state.column = row < 0 || row > 8 ? column : column > 0 ? column - 1 : column + 1;
      state.row = row;
    });
    game.wait();
    const call = `\`findCell(cells, ${column}, ${row})\``;
    const number = found ? cells.indexOf(found) : -1;
    game.fail({
      en: [
        expected ? `${call} gives cell ${cells.indexOf(expected)}.` : `${call} is outside the grid, and gives no cell.`,
        found ? `It gave cell ${number}, in column ${found.column}, row ${found.row}.` : 'It gave no cell.',
      ],
      ko: [
        expected
          ? `${call} 결과는 ${cells.indexOf(expected)}번 칸입니다.`
          : `${call} 위치는 격자 밖이라 칸이 없습니다.`,
        found ? `${found.column}열 ${found.row}행의 ${number}번 칸을 반환했습니다.` : '칸을 반환하지 않았습니다.',
      ],
    });
  }
};
