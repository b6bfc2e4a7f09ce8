import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  for (const y of [600, 380, 480, 448]) {
    const game = play();
    game.change((state) => {
      state.y = y;
    });
    game.wait(10);
    const speed = Math.round(y - game.state.y) / 10;
    const [wanted, en, ko] = y < 450 ? [12, 'Above', '위에서는'] : [3, 'Below', '아래에서는'];
    const clue =
      y < 450 && speed === 3
        ? ['Does an `if` change `speed`, with no second `let`?', '`if` 문 안에서 `let` 없이 `speed` 값을 바꿨나요?']
        : ['Look at your `if`. Higher up, y is smaller.', '`if` 문을 살펴보세요. 위로 갈수록 y 값이 작습니다.'];
    game.expect(speed === wanted, {
      en: [`${en} the line, the taxi’s speed is ${wanted}.`, `From y = ${y} it was ${speed}. ${clue[0]}`],
      ko: [
        `선 ${ko} 택시가 틱마다 ${wanted}픽셀씩 올라갑니다.`,
        `y = ${y}부터 틱마다 ${speed}픽셀 움직였습니다. ${clue[1]}`,
      ],
    });
  }
};
