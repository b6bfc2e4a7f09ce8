import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const BUS = { width: 56, height: 168, isWrecked: false };

export const check: Check<State> = (play) => {
  for (const [right, down] of [
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ] as const) {
    const game = play();
    const a = { ...BUS, model: 30, x: 247 + right * 15, y: 250 + down * 50, speed: 5 };
    const b = { ...BUS, model: 29, x: 247 - right * 15, y: 250 - down * 50, speed: 7 };
    game.change((state) => {
      state.cars = [{ ...a }, { ...b }];
    });
    game.wait();
    for (const [index, before] of [a, b].entries()) {
      const [name, way] = index === 0 ? ['a', 1] : ['b', -1];
      const [en, ko] = way * right > 0 ? ['right', '오른쪽'] : ['left', '왼쪽'];
      const after = game.state.cars[index] ?? before;
      // The bus has also driven on by its speed.
      const [x, y] = [Math.round(after.x - before.x), Math.round(after.y - before.y - before.speed)];
      const [wantedX, wantedY] = [way * right * 4, way * down * before.speed];
      game.expect(x === wantedX && y === wantedY, {
        en: [
          `The bus on the ${en}, \`${name}\`, is pushed away from the other: x by ${wantedX}, and y by ${wantedY}.`,
          x === 0 && y === 0 ? 'It was not pushed.' : `The push changed its x by ${x} and its y by ${y}.`,
        ],
        ko: [
          `${ko} 버스(\`${name}\`)가 상대에게서 먼 쪽으로 x는 ${wantedX}, y는 ${wantedY}만큼 밀려납니다.`,
          x === 0 && y === 0 ? '밀려나지 않았습니다.' : `x는 ${x}, y는 ${y}만큼 밀려났습니다.`,
        ],
      });
    }
  }
};
