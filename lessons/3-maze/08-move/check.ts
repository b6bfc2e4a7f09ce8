import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

/** A key, and where the cat stops in a room of 3 by 3 cells when it starts at (404, 304). */
const RUNS = [
  ['right', '오른쪽', 504, 304],
  ['down', '아래쪽', 404, 404],
  ['left', '왼쪽', 304, 304],
  ['up', '위쪽', 404, 204],
] as const;

export const check: Check<State> = (play) => {
  for (const [side, ko, x, y] of RUNS) {
    const game = play();
    game.change(({ cells, cat }) => {
      for (const cell of cells) {
        const { column, row } = cell;
        const [isAcross, isAlong] = [column >= 3 && column <= 5, row >= 2 && row <= 4];
        cell.walls = {
          up: isAcross && (row === 2 || row === 5),
          down: isAcross && (row === 1 || row === 4),
          left: isAlong && (column === 3 || column === 6),
          right: isAlong && (column === 2 || column === 5),
        };
      }
      Object.assign(cat, { x: 404, y: 304 });
    });
    const { cat } = game.state;
    const report = (): [string, string] => {
      const [dx, dy] = [cat.x - 404, cat.y - 304];
      const gone = Math.round(Math.abs(dx) + Math.abs(dy));
      return gone === 0
        ? [
            'It did not move. `canStep` must be true when `hitsWall` is false.',
            '움직이지 않았습니다. `hitsWall` 결과가 거짓일 때 `canStep` 함수는 참을 반환해야 합니다.',
          ]
        : [`It went ${gone} pixels.`, `${gone}픽셀 갔습니다.`];
    };
    game.hold({ [side]: true });
    const isOneStep = Math.abs(cat.x - 404) + Math.abs(cat.y - 304) <= 5;
    game.expect(isOneStep, {
      en: ['One step is 5 pixels. `canStep` moves only a copy of the cat.', report()[0]],
      ko: ['한 걸음은 5픽셀입니다. `canStep` 함수는 복사본만 옮깁니다.', report()[1]],
    });
    game.wait(39);
    game.expect(cat.x === x && cat.y === y, {
      en: [`Going ${side}, the cat runs 100 pixels, and stops just before the wall.`, report()[0]],
      ko: [`고양이가 ${ko}으로 100픽셀 달리고 벽 바로 앞에서 멈춥니다.`, report()[1]],
    });
  }
};
