import { atan2, bearing, hypot, turnBetween } from 'oraksil';
import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const round = (value: number) => Math.round(value * 10) / 10;

export const check: Check<State> = (play) => {
  const game = play();
  for (const place of [
    { x: 100, y: 700 },
    { x: 600, y: 300 },
    { x: 250, y: 60 },
  ]) {
    game.change((state) => {
      Object.assign(state.crane, place);
      state.bullets = [];
    });
    game.wait(30);
    const { vx = 0, vy = 0 } = game.state.bullets[0] ?? {};
    const miss = Math.abs(turnBetween(atan2(vy, vx), bearing({ x: 350, y: 240 }, place)));
    game.expect(miss < 1, {
      en: ['The bullet flies from the gun straight at the crane.', `Its direction is ${round(miss)} degrees off.`],
      ko: ['탄이 포에서 학을 향해 곧장 날아갑니다.', `방향이 ${round(miss)}도 어긋났습니다.`],
    });
    const speed = round(hypot(vx, vy));
    game.expect(speed === 5, {
      en: ['Its speed is 5, however far away the crane is.', `Its speed is ${speed}. Does it depend on the distance?`],
      ko: ['학이 얼마나 멀리 있든 속력은 5입니다.', `속력이 ${speed}입니다. 거리에 따라 달라지지 않나요?`],
    });
  }
};
