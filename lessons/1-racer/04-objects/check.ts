import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  const { speed } = game.state.car;
  game.expect(speed === 5, {
    en: [
      'The car starts with a `speed` of 5.',
      typeof speed === 'number' ? `Its speed is ${speed}.` : 'It has no number called `speed`.',
    ],
    ko: [
      '차의 `speed` 필드는 5부터 시작합니다.',
      typeof speed === 'number' ? `값이 ${speed}입니다.` : '`speed` 필드에 숫자가 없습니다.',
    ],
  });
  for (const wanted of [5, 9]) {
    game.change(({ car }) => Object.assign(car, { y: 100, speed: wanted }));
    game.wait(30);
    const moved = Math.round((game.state.car.y - 100) / 3) / 10;
    game.expect(moved === wanted, {
      en: [
        `When \`car.speed\` is ${wanted}, the car goes down by ${wanted} pixels a tick.`,
        `Its y changed by ${moved} a tick. Does \`driveCar\` add the car’s own speed?`,
      ],
      ko: [
        `\`car.speed\` 값이 ${wanted}일 때 차는 틱마다 ${wanted}픽셀씩 내려옵니다.`,
        `y 값이 틱마다 ${moved}씩 바뀌었습니다. \`driveCar\`에서 차의 속도 필드를 더했나요?`,
      ],
    });
  }
};
