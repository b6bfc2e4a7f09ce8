import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const round = (value: number): number => Math.round(value * 10) / 10;

export const check: Check<State> = (play) => {
  for (const [held, jumpCut] of [
    [4, 3],
    [45, 3],
    [23, 3],
    [4, 8],
  ] as const) {
    const game = play({ tuning: { jumpCut, jumpSpeed: 20, gravity: 0.8 } });
    game.change((state) => {
      state.platforms = [];
    });
    const { rabbit } = game.state;
    game.wait(3);
    game.expect(rabbit.y === 0, {
      en: ['With no key down, the rabbit stands still.', 'It left the ground. Cut only a fast rise.'],
      ko: ['키를 누르지 않으면 토끼는 가만히 서 있습니다.', '땅에서 떠올랐습니다. 빠르게 오를 때만 속도를 줄이세요.'],
    });
    let [y, vy] = [0, -20];
    for (let tick = 0; y + vy < -20 || tick < 2; tick++) {
      game.hold({ jump: tick < held });
      vy = (tick < held ? vy : Math.max(vy, -jumpCut)) + 0.8;
      y += vy + 0.4;
      // The check plays on until the difference is large enough to see.
      if (Math.abs(rabbit.y - y) < 12) continue;
      const [wanted, speed] = [round(vy), round(rabbit.vy)];
      const [en, ko] =
        tick < held
          ? ['While the key is down, nothing is cut', '키를 누르는 동안에는 속도를 줄이지 않으므로']
          : [
              `Letting go after ${held} ticks slows only a rise faster than \`tuning.jumpCut\` (${jumpCut})`,
              `${held}틱 만에 키를 떼면 \`tuning.jumpCut\`(${jumpCut})보다 빠른 상승만 느려지므로`,
            ];
      const [signEn, signKo] =
        tick >= held && held < 20
          ? [
              ' Up is negative: compare `vy` with `-tuning.jumpCut`, and set it to that.',
              ' 위쪽이 음수입니다. 비교할 때도 넣을 때도 `-tuning.jumpCut` 값을 쓰세요.',
            ]
          : ['', ''];
      game.fail({
        en: [
          `${en}, so the rabbit is ${round(-y)} high now, with \`vy\` at ${wanted}.`,
          `It was ${round(0 - rabbit.y)} high, with \`vy\` at ${speed}.${signEn}`,
        ],
        ko: [
          `${ko}, 지금 높이는 ${round(-y)}, \`vy\` 값은 ${wanted}입니다.`,
          `높이는 ${round(0 - rabbit.y)}, \`vy\` 값은 ${speed}입니다.${signKo}`,
        ],
      });
    }
  }
};
