import { distance } from 'oraksil';
import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const round = (value: number) => Math.round(value * 10) / 10;

export const check: Check<State> = (play) => {
  const game = play();
  const corners = [
    { row: 0, ticks: 60, x: 530, y: 160 },
    { row: 1, ticks: 60, x: 350, y: 340 },
    { row: 2, ticks: 90, x: 170, y: 160 },
    { row: 3, ticks: 45, x: 350, y: 160 },
  ];
  for (const lap of [1, 2]) {
    for (const { row, ticks, x, y } of corners) {
      game.wait(ticks);
      const { boss } = game.state;
      const seen = `(${round(boss.x)}, ${round(boss.y)})`;
      game.expect(distance(boss, { x, y }) < 0.5, {
        en: [
          `On lap ${lap}, the ${ticks} ticks of row ${row} bring the boss to (${x}, ${y}).`,
          `It is at ${seen}. Its \`row\` is ${boss.row}, and \`elapsed\` is ${boss.elapsed}.`,
        ],
        ko: [
          `${lap}바퀴째에 ${row}번 행의 ${ticks}틱이 끝나면 보스의 위치는 (${x}, ${y})입니다.`,
          `지금 위치는 ${seen}, \`row\` 값은 ${boss.row}, \`elapsed\` 값은 ${boss.elapsed}입니다.`,
        ],
      });
    }
  }
};
