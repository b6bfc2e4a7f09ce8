import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const DROPS = [
  [240, -330, 0, -200, 'After falling onto the platform', '발판 위로 떨어진 토끼는'],
  [240, -150, 0, 0, 'Starting under the platform', '발판 아래에서 떨어진 토끼는 땅인'],
  [100, -330, 0, 0, 'Falling beside the platform', '발판 옆으로 떨어진 토끼는 땅인'],
  [240, -340, 60, -200, 'Even falling at 60 pixels a tick', '한 틱에 60픽셀씩 떨어져도'],
] as const;

export const check: Check<State> = (play) => {
  for (const [x, y, vy, floor, en, ko] of DROPS) {
    const game = play();
    game.change((state) => {
      state.platforms = [{ x: 176, y: -200, width: 128, height: 16 }];
      Object.assign(state.rabbit, { x, y, vy });
    });
    const { rabbit } = game.state;
    const wanted = [`${en}, it stands at y = ${floor}.`, `${ko} y = ${floor}에 섭니다.`] as const;
    const fail = (happened: string, korean: string): never =>
      game.fail({ en: [wanted[0], happened], ko: [wanted[1], korean] });

    game.wait(1);
    game.until(() => rabbit.grounded || rabbit.vy === 0 || rabbit.y === floor || rabbit.y > floor + 40, 90);
    const at = Math.round(rabbit.y * 10) / 10;
    if (rabbit.y > floor + 40) fail('It fell straight through.', '그대로 뚫고 떨어졌습니다.');
    if (rabbit.y !== floor) fail(`It was at y = ${at}.`, `토끼가 y = ${at}에 있습니다.`);
    if (rabbit.vy !== 0) fail('It got there, but `vy` was not 0.', '도착했지만 `vy` 값이 0이 아닙니다.');
    if (!rabbit.grounded)
      fail('It got there, but `grounded` was not true.', '도착했지만 `grounded` 값이 true가 아닙니다.');
    if (game.until(() => rabbit.y > floor + 20 || rabbit.y < floor, 20))
      fail(
        'It landed, but did not stay. While it stands, `oldY` equals `platform.y`.',
        '착지했지만 서 있지 못했습니다. 서 있는 동안 `oldY` 값은 `platform.y` 값과 같습니다.',
      );
  }
};
