import { paint } from 'oraksil';
import type { Check } from '../../check.ts';
import type { State } from './rules.ts';
import { cutFrame, flip, KEY, removeKey } from './sheet.ts';

export const check: Check<State> = (play) => {
  const game = play();
  game.hold({ right: true }, 10);
  const frame = cutFrame(3);
  const keyed = removeKey(frame).data;
  const green = keyed.filter((colour) => colour === KEY).length;
  const changed = frame.data.filter((colour, at) => keyed[at] !== (colour === KEY ? 0 : colour)).length - green;
  game.expect(green + changed === 0, {
    en: [
      '`removeKey` leaves out the green pixels, and copies all the others.',
      changed > 0 ? `${changed} other pixels were lost or changed.` : `${green} green pixels are still there.`,
    ],
    ko: [
      '`removeKey` 함수는 초록 픽셀만 빼고 나머지는 모두 복사합니다.',
      changed > 0 ? `다른 픽셀 ${changed}개가 사라지거나 바뀌었습니다.` : `초록 픽셀 ${green}개가 남아 있습니다.`,
    ],
  });

  for (let x = 0; x < 18; x++) {
    const marked = flip(paint(18, 22, (column, row) => (column === x && row === 5 ? 'w' : '.')));
    const at = marked.data.findIndex((colour) => colour !== 0);
    const place = `x = ${at % 18}, y = ${Math.floor(at / 18)}`;
    game.expect(at === 5 * 18 + 17 - x && marked.data.filter(Boolean).length === 1, {
      en: [
        `\`flip\` moves the pixel at x = ${x}, y = 5 to x = ${17 - x}, y = 5.`,
        at < 0 ? 'It went outside the frame, whose last column is 17.' : `It was put at ${place}.`,
      ],
      ko: [
        `\`flip\` 함수는 x = ${x}, y = 5의 픽셀을 x = ${17 - x}, y = 5에 찍습니다.`,
        at < 0 ? '프레임 밖으로 나갔습니다. 마지막 열은 17번입니다.' : `${place}에 찍었습니다.`,
      ],
    });
  }
};
