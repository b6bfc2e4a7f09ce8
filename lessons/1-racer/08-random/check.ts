import type { Check } from '../../check.ts';
import type { Car, State } from './rules.ts';

/** What is measured, its names, its lowest and highest, and how near both of them some car must come. */
const RANGES = [
  [(car: Car) => car.x, 'A car’s x', '차의 x 값', 0, 526, 70],
  [(car: Car) => car.y, 'A car’s y', '차의 y 값', -150, -51, 10],
  [(car: Car) => car.speed, 'In stage 1, a car’s speed', '1스테이지에서 차의 속도', 5, 6, 0.2],
] as const;

export const check: Check<State> = (play) => {
  const cars: Car[] = [];
  for (let seed = 1; seed <= 60; seed++) {
    const game = play({ seed });
    cars.push(...game.state.cars);
    const outside = game.state.cars.find(({ x, width }) => x < 0 || x + width > 550);
    if (!outside) continue;
    const [x, width] = [Math.round(outside.x), outside.width];
    game.wait(60);
    game.fail({
      en: [
        'All of each car is on the road, which is 550 wide.',
        `A car ${width} wide started at x = ${x}, and sticks out.`,
      ],
      ko: [
        '차 전체가 폭 550픽셀인 도로 안에 있습니다.',
        `폭이 ${width}픽셀인 차가 x = ${x}에 생겨서 밖으로 나갔습니다.`,
      ],
    });
  }

  const game = play();
  const isRepeated = JSON.stringify(game.state.cars) === JSON.stringify(cars.slice(0, game.state.cars.length));
  game.wait(60);
  for (const [measure, en, ko, low, high, near] of RANGES) {
    const [least, most] = [Math.min(...cars.map(measure)), Math.max(...cars.map(measure))];
    const [from, to] = [least, most].map((value) => Math.round(value * 10) / 10);
    const upTo = low === 0 ? ['the right edge', '오른쪽 끝'] : [high, high];
    game.expect(least >= low && least <= low + near && most <= high && most >= high - near, {
      en: [
        `${en} is random, from ${low} to ${upTo[0]}.`,
        `Over ${cars.length} cars, it was ${from === to ? `always ${from}` : `from ${from} to ${to}`}.`,
      ],
      ko: [
        `${ko}: ${low}부터 ${upTo[1]}까지의 난수입니다.`,
        `차 ${cars.length}대를 만들어 보니 ${from === to ? `모두 ${from}입니다` : `${from}부터 ${to}까지 나왔습니다`}.`,
      ],
    });
  }
  game.expect(isRepeated, {
    en: ['The same seed gives the same cars.', 'They differed. Use `random.int`, and not `Math.random`.'],
    ko: ['시드가 같으면 같은 차가 나옵니다.', '다른 차가 나왔습니다. `Math.random` 대신 `random.int` 함수를 쓰세요.'],
  });
};
