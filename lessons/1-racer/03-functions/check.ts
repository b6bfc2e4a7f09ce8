import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  game.wait(20);
  for (let stage = 1; stage <= 13; stage++) {
    const wanted = Math.min(stage + 8, 18);
    const speed = Math.round(game.state.speed * 10) / 10;
    const [en, ko] =
      speed === 0
        ? [
            'The road stands still. Does `step` call your function?',
            '도로가 멈춰 있습니다. `step`에서 함수를 호출했나요?',
          ]
        : [
            `It was ${speed}. Look at what your function returns.`,
            `속도가 ${speed}입니다. 함수가 반환하는 값을 살펴보세요.`,
          ];
    game.expect(speed === wanted, {
      en: [`In stage ${stage}, the road’s speed is ${wanted}.`, en],
      ko: [`${stage}스테이지에서 도로의 속도는 ${wanted}입니다.`, ko],
    });
    game.wait(40);
  }
};
