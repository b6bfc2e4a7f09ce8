import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const CAR = { x: 285, y: 580, width: 40, height: 88, model: 3, speed: 0, isWrecked: false };

/** Ticks to wait on an empty road, the lives that are left after the next car, and why. */
const HITS = [
  [20, 4, 'A crash costs one life, which leaves 4.', '충돌하면 목숨이 하나 줄어 4개가 됩니다.'],
  [
    19,
    4,
    '20 ticks after a crash the taxi is safe, and keeps its 4 lives.',
    '충돌하고 20틱 뒤에는 무적이라 목숨이 4개 그대로입니다.',
  ],
  [
    64,
    4,
    '85 ticks after a crash the taxi is safe, and keeps its 4 lives.',
    '충돌하고 85틱 뒤에는 무적이라 목숨이 4개 그대로입니다.',
  ],
  [
    9,
    3,
    'After 90 ticks the protection is over, so this crash leaves 3 lives.',
    '90틱이 지나면 무적이 끝나므로 이번 충돌로 목숨이 3개가 됩니다.',
  ],
] as const;

export const check: Check<State> = (play) => {
  const game = play();
  game.change((state) => {
    state.cars = [{ ...CAR, x: 100 }];
  });
  game.wait();
  game.expect(game.state.lives === 5, {
    en: ['A car that is far away costs no life.', `Lives left: ${game.state.lives} of 5.`],
    ko: ['멀리 있는 차 때문에 목숨이 줄지는 않습니다.', `목숨 5개 중 ${game.state.lives}개가 남았습니다.`],
  });
  for (const [ticks, lives, en, ko] of HITS) {
    game.change((state) => {
      state.cars = [];
    });
    game.wait(ticks);
    game.change((state) => {
      state.cars = [{ ...CAR }];
    });
    game.wait();
    const left = game.state.lives;
    game.expect(left === lives, {
      en: [en, `\`state.lives\` is ${left}.`],
      ko: [ko, `\`state.lives\` 값이 ${left}입니다.`],
    });
  }

  const last = play({ tuning: { lives: 1, protectionTicks: 0 } });
  last.change((state) => {
    state.cars = [{ ...CAR }, { ...CAR, y: 700 }];
  });
  last.wait();
  last.expect(last.state.lives === 0, {
    en: [
      'With one life and no protection, two cars at once leave 0 lives.',
      `\`state.lives\` is ${last.state.lives}. Is a taxi with no lives safe?`,
    ],
    ko: [
      '무적 시간 없이 마지막 목숨으로 두 대와 동시에 부딪쳐도 목숨은 0에서 멈춥니다.',
      `\`state.lives\` 값이 ${last.state.lives}입니다. 목숨이 없을 때도 충돌을 건너뛰나요?`,
    ],
  });
};
