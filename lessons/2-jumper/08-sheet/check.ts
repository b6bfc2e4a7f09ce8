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
        `Frame ${index} is cut at x = ${x}, y = ${y}.`,
        corner ? `It was cut at ${corner}.` : 'It was cut outside the sheet.',
      ],
      ko: [
        `${index}번 프레임은 x = ${x}, y = ${y}에서 자릅니다.`,
        corner ? `${corner}에서 잘랐습니다.` : '시트 바깥에서 잘랐습니다.',
      ],
    });
  }
};
