import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  const lowest = () => Math.round(Math.max(...game.state.cars.map(({ y }) => y)));
  game.change(({ cars }) => Object.assign(cars[2] ?? {}, { y: 600, speed: 5 }));
  for (let y = 605; y < 800; y += 5) {
    game.wait();
    game.expect(lowest() === y, {
      en: ['A car stays until its top has passed the bottom of the screen, at 800.', `One vanished at y = ${y}.`],
      ko: ['차는 윗변이 화면 아래 끝(800)을 지날 때까지 남아 있습니다.', `y = ${y}에서 사라졌습니다.`],
    });
  }
  game.wait(40);
  const { cars, carsMade } = game.state;
  game.expect(cars.length === 5, {
    en: ['The new car takes the old one’s slot, so there are always 5.', `The list’s length is now ${cars.length}.`],
    ko: ['새 차가 떠난 차의 자리에 들어가므로 차는 늘 5대입니다.', `리스트에 ${cars.length}대가 있습니다.`],
  });
  // By then the other cars have left too, and the road is seen to be empty.
  const isReplaced = lowest() < 800;
  if (!isReplaced) game.wait(110);
  game.expect(isReplaced, {
    en: ['A car that has left the screen is replaced.', `The car in slot 2 is still in the list, at y = ${lowest()}.`],
    ko: [
      '화면을 벗어난 차는 새 차로 바뀝니다.',
      `2번 자리의 차가 y = ${lowest()}까지 갔는데도 리스트에 남아 있습니다.`,
    ],
  });
  game.expect(carsMade === 6, {
    en: ['One car left, so `spawnCar` makes one new car.', `It made ${carsMade - 5}.`],
    ko: ['한 대가 떠났으니 `spawnCar` 함수로 새 차를 한 대 만듭니다.', `새로 만든 차가 ${carsMade - 5}대입니다.`],
  });
};
