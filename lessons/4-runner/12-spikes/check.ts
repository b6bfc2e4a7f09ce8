import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

/** Her x within column 6, her height above it, whether it has a spike, and whether she is hurt. */
const CASES = [
  [22, 0, true, true],
  [22, 0, false, false],
  [-8, 0, true, false],
  [53, 0, true, false],
  [-3, 0, true, true],
  [47, 0, true, true],
  [22, 34, true, false],
  [22, 28, true, true],
] as const;

export const check: Check<State> = (play) => {
  for (const [offset, height, hasSpike, hurts] of CASES) {
    const game = play();
    game.change(({ land, child }) => {
      for (const [index, column] of land.entries()) {
        Object.assign(column, { depth: 2, y: 500, shape: 'flat', feature: index === 6 && hasSpike ? 'spike' : 'none' });
      }
      Object.assign(child, { x: 300 + offset, y: 500 - height, grounded: height === 0 });
    });
    game.wait(1);
    const [from, to] = [offset - 15, offset + 15];
    const [en, ko] = !hasSpike
      ? ['This column has no spike', '이 기둥에는 가시가 없습니다']
      : height > 0
        ? [`The spike is 30 high, and her feet are ${height} up`, `가시의 높이는 30이고 발의 높이는 ${height}입니다`]
        : [
            `The spike covers pixels 10 to 34 of its column, and she covers ${from} to ${to}`,
            `가시는 기둥의 10~34픽셀에, 아이는 ${from}~${to}픽셀에 걸쳐 있습니다`,
          ];
    game.expect(game.state.isHurt === hurts, {
      en: [
        `${en}, so she is ${hurts ? 'hurt' : 'safe'}.`,
        `She was ${hurts ? 'not ' : ''}hurt. Your profile is the red line.`,
      ],
      ko: [
        `${ko}. 그래서 ${hurts ? '다칩니다' : '안전합니다'}.`,
        `${hurts ? '다치지 않았습니다' : '다쳤습니다'}. 빨간 선이 지금의 프로필입니다.`,
      ],
    });
  }
};
