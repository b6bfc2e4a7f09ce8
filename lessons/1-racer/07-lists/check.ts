import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  const count = game.state.cars.length;
  const pictures = new Set(game.state.cars.map(({ model }) => model)).size;
  game.expect(count === 40 && pictures === 40, {
    en: [
      '`state.cars` starts with 40 cars, one of each kind.',
      `Its length is ${count}. Kinds of car in it: ${pictures}.`,
    ],
    ko: ['`state.cars`에 종류마다 한 대씩, 차가 40대 들어 있습니다.', `${pictures}종류, ${count}대가 들어 있습니다.`],
  });
  game.expect(
    game.state.cars.every((car) => 'speed' in car),
    {
      en: ['Each item is a car, made by `makeCar`.', 'The list holds kinds of car, which have no place and no speed.'],
      ko: ['리스트에는 `makeCar` 함수로 만든 차가 들어갑니다.', '위치도 속도도 없는 차 종류가 그대로 들어 있습니다.'],
    },
  );
  game.change(({ cars }) => {
    for (const car of cars) car.speed = 3 + (car.model % 3);
  });
  const before = game.state.cars.map(({ y }) => y);
  game.wait(20);
  for (const [index, { y, speed }] of game.state.cars.entries()) {
    const moved = Math.round((y - (before[index] ?? 0)) / 2) / 10;
    game.expect(moved === speed, {
      en: [
        'Every car goes down by its own `speed` on each tick.',
        `Car ${index} has a speed of ${speed}, and went down by ${moved} a tick.`,
      ],
      ko: [
        '모든 차가 틱마다 자기 `speed`만큼 내려옵니다.',
        `${index}번 차는 속도가 ${speed}인데 틱마다 ${moved}픽셀 내려왔습니다.`,
      ],
    });
  }
};
