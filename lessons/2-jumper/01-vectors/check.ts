import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const round = (value: number): number => Math.round(value * 10) / 10;

export const check: Check<State> = (play) => {
  const game = play();
  for (let flight = 0; flight < 3; flight++) {
    const from = { ...game.state.rabbit };
    game.wait(60);
    const { rabbit, cake } = game.state;
    const [x, y] = [round(rabbit.x - from.x), round(rabbit.y - from.y)];
    const [vx, vy] = [rabbit.vx, rabbit.vy].map((speed) => Number(speed.toFixed(2)));
    game.expect(Math.hypot(x - 60 * rabbit.vx, y - 60 * rabbit.vy) < 1, {
      en: [
        `With a velocity of (${vx}, ${vy}), 60 ticks move the rabbit by (${round(60 * rabbit.vx)}, ${round(60 * rabbit.vy)}).`,
        `It moved by (${x}, ${y}). Look at \`moveRabbit\`.`,
      ],
      ko: [
        `속도가 (${vx}, ${vy})일 때 토끼는 60틱 동안 (${round(60 * rabbit.vx)}, ${round(60 * rabbit.vy)})만큼 움직입니다.`,
        `(${x}, ${y})만큼 움직였습니다. \`moveRabbit\` 함수를 보세요.`,
      ],
    });
    const [start, end] = [from, rabbit].map((at) => `(${round(at.x)}, ${round(at.y)})`);
    game.expect(Math.hypot(rabbit.x - cake.x, rabbit.y - cake.y) < 1, {
      en: [
        `In 60 ticks the rabbit flies from ${start} to the cake at (${cake.x}, ${cake.y}).`,
        `It ended at ${end}. Look at \`aimRabbit\`.`,
      ],
      ko: [
        `토끼가 60틱 동안 ${start}에서 떡이 있는 (${cake.x}, ${cake.y})까지 날아갑니다.`,
        `${end}에 도착했습니다. \`aimRabbit\` 함수를 보세요.`,
      ],
    });
  }
};
