import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const round = (value: number): number => Math.round(value * 10) / 10;

export const check: Check<State> = (play) => {
  for (const gravity of [0.8, 0.4]) {
    const game = play({ tuning: { gravity } });
    const from = game.state.rabbit.y;
    game.wait(20);
    const { y, vy } = game.state.rabbit;
    game.expect(Math.abs(vy - 20 * gravity) < 0.01, {
      en: [
        `With \`tuning.gravity\` at ${gravity}, \`vy\` grows to ${20 * gravity} in 20 ticks.`,
        `It was ${round(vy)}.`,
      ],
      ko: [
        `\`tuning.gravity\` 값이 ${gravity}일 때 \`vy\` 값은 20틱 만에 ${20 * gravity}까지 커집니다.`,
        `\`vy\` 값이 ${round(vy)}입니다.`,
      ],
    });
    const [fell, wanted] = [round(y - from), round(220 * gravity)];
    let cause = ['', ''];
    if (fell === round(210 * gravity)) cause = [' Half of the gravity is missing.', ' 중력의 절반이 빠졌습니다.'];
    if (fell === round(200 * gravity)) cause = [' Change `vy` first.', ' `vy` 값을 먼저 바꾸세요.'];
    if (fell === round(115 * gravity)) cause = [' Halve only the gravity.', ' 중력만 반으로 나누세요.'];
    game.expect(fell === wanted, {
      en: [`With a gravity of ${gravity}, it falls ${wanted} pixels in 20 ticks.`, `It fell ${fell}.${cause[0]}`],
      ko: [`중력이 ${gravity}일 때 20틱 동안 ${wanted}픽셀 떨어집니다.`, `${fell}픽셀 떨어졌습니다.${cause[1]}`],
    });
  }
};
