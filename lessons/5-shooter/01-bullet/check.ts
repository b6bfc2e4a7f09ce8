import { distance } from 'oraksil';
import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const round = (value: number) => Math.round(value * 10) / 10;

export const check: Check<State> = (play) => {
  const game = play();
  game.change((state) => {
    state.bullets = [
      { x: 150, y: 400, vx: 3, vy: 2, look: 1 },
      { x: 550, y: 600, vx: -1, vy: -4, look: 1 },
    ];
  });
  const watched = game.state.bullets.map((bullet) => ({ bullet, ...bullet }));
  game.wait(20);
  for (const { bullet, x, y, vx, vy } of watched) {
    const moved = `(${round(bullet.x - x)}, ${round(bullet.y - y)})`;
    game.expect(distance(bullet, { x: x + vx * 20, y: y + vy * 20 }) < 0.1, {
      en: [
        `In 20 ticks, a bullet with the velocity (${vx}, ${vy}) moves by (${vx * 20}, ${vy * 20}).`,
        `It moved by ${moved}.`,
      ],
      ko: [
        `속도가 (${vx}, ${vy})인 탄은 20틱 동안 (${vx * 20}, ${vy * 20})만큼 움직입니다.`,
        `${moved}만큼 움직였습니다.`,
      ],
    });
  }
};
