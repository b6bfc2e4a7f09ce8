import { atan2, hypot } from 'oraksil';
import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const round = (value: number) => Math.round(value * 10) / 10;

export const check: Check<State> = (play) => {
  const game = play();
  game.wait(72);
  for (let index = 0; index < 24; index++) {
    const { vx = 0, vy = 0 } = game.state.bullets[index] ?? {};
    const angle = (Math.round(atan2(vy, vx)) + 360) % 360;
    const speed = round(hypot(vx, vy));
    game.expect(angle === index * 15 && speed === 3, {
      en: [
        `A bullet fired at ${index * 15} degrees flies that way, at a speed of 3.`,
        `It flew at ${angle} degrees, at a speed of ${speed}.`,
      ],
      ko: [
        `${index * 15}도로 쏜 탄은 그 방향으로 날고, 속력은 3입니다.`,
        `${angle}도 방향으로 날았고, 속력은 ${speed}입니다.`,
      ],
    });
  }
};
