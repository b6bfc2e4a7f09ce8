import { crop } from 'oraksil';
import type { Check } from '../../check.ts';
import type { State } from './rules.ts';
import { cutFrame, sheet } from './sheet.ts';

export const check: Check<State> = (play) => {
  const game = play();
  game.wait(1);
  const cut = (x: number, y: number): string => crop(sheet, { x, y, width: 18, height: 22 }).data.join();
  for (let index = 0; index < 9; index++) {
    const [x, y] = [(index % 3) * 18, Math.floor(index / 3) * 22];
    const frame = cutFrame(index);
    if (frame.data.join() === cut(x, y)) continue;
    const isAt = (left: number, top: number): boolean =>
      frame.data.every((colour, at) => {
        const [column, row] = [left + (at % 18), top + Math.floor(at / 18)];
        return colour === (column < sheet.width ? (sheet.data[row * sheet.width + column] ?? 0) : 0);
      });
    const place = [...sheet.data.keys()].find((at) => isAt(at % sheet.width, Math.floor(at / sheet.width)));
    const corner = place === undefined ? '' : `x = ${place % sheet.width}, y = ${Math.floor(place / sheet.width)}`;
    game.fail({
      en: [
        `Frame ${index} is in column ${index % 3} and row ${Math.floor(index / 3)}, so it is cut at x = ${x}, y = ${y}.`,
        `It was cut ${corner ? `at ${corner}` : 'outside the sheet'}. Multiply the column by 18, and the row (from \`Math.floor\`) by 22.`,
      ],
      ko: [
        `${index}번 프레임은 ${index % 3}열 ${Math.floor(index / 3)}행에 있으므로 x = ${x}, y = ${y}에서 자릅니다.`,
        `${corner || '시트 바깥'}에서 잘랐습니다. 열에는 18을, \`Math.floor\` 함수로 구한 행에는 22를 곱하세요.`,
      ],
    });
  }
};
