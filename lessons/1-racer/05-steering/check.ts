import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const PRESSES = [
  [{ right: true }, '→', 1, 0],
  [{ up: true }, '↑', 0, -1],
  [{ down: true }, '↓', 0, 1],
  [{ left: true }, '←', -1, 0],
  [{ right: true, up: true }, '→ ↑', 1, -1],
  [{ left: true, down: true }, '← ↓', -1, 1],
  [{ left: true, right: true }, '← →', 0, 0],
  [{ up: true, down: true }, '↑ ↓', 0, 0],
] as const;

export const check: Check<State> = (play) => {
  for (const steering of [5, 7]) {
    for (const [input, keys, right, down] of PRESSES) {
      const game = play({ tuning: { steering } });
      const before = { ...game.state.taxi };
      game.hold(input, 10);
      const [x, y] = [Math.round(game.state.taxi.x - before.x), Math.round(game.state.taxi.y - before.y)];
      const [wantedX, wantedY] = [right * steering * 10, down * steering * 10];
      const [en, ko] =
        right === 0 && down === 0
          ? [
              ' Use `+=` and `-=`, with no `else`, so that both keys count.',
              ' 두 키가 모두 반영되도록 `else` 없이 `+=`, `-=` 연산자를 쓰세요.',
            ]
          : ['', ''];
      game.expect(x === wantedX && y === wantedY, {
        en: [
          `With \`tuning.steering\` at ${steering}, holding ${keys} for 10 ticks changes x by ${wantedX} and y by ${wantedY}.`,
          `It changed x by ${x} and y by ${y}.${en}`,
        ],
        ko: [
          `\`tuning.steering\` 값이 ${steering}일 때 ${keys} 키를 10틱 누르면 x는 ${wantedX}, y는 ${wantedY}만큼 바뀝니다.`,
          `x는 ${x}, y는 ${y}만큼 바뀌었습니다.${ko}`,
        ],
      });
    }
  }
};
