import { atan2, hypot } from 'oraksil';
import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const round = (value: number) => Math.round(value * 10) / 10;

export const check: Check<State> = (play) => {
  const game = play();
  game.change(({ boss, crane }) => {
    crane.safeTicks = 600;
    for (const [index, turret] of boss.turrets.entries()) if (index > 0) turret.health = 0;
  });
  const directions = new Set<number>();
  // The turret waits for a second, and then has five.
  while (game.now < 360 && game.state.bullets.fired <= 300) {
    game.wait();
    const { count, vx, vy } = game.state.bullets;
    for (let index = 0; index < count; index++) {
      const [x, y] = [vx[index] ?? 0, vy[index] ?? 0];
      const speed = round(hypot(x, y));
      if (speed > 8)
        game.fail({
          en: ['No bullet is faster than 8 pixels a tick.', `One has a speed of ${speed}.`],
          ko: ['탄의 속력은 8 이하입니다.', `속력이 ${speed}인 탄이 있습니다.`],
        });
      directions.add((Math.round(atan2(y, x)) + 360) % 360);
    }
  }
  const { fired } = game.state.bullets;
  const seconds = round((game.now - 60) / 60);
  game.expect(fired >= 30 && fired <= 300, {
    en: ['One `ring` turret fires 30 to 300 bullets in five seconds.', `It fired ${fired} in ${seconds} seconds.`],
    ko: ['`ring` 포탑 하나가 5초 동안 30발 이상 300발 이하를 쏩니다.', `${seconds}초 동안 ${fired}발을 쐈습니다.`],
  });
  game.expect(directions.size >= 12, {
    en: [
      'The bullets fly in at least 12 directions.',
      `Directions used: ${directions.size}. Spread the pattern, or turn it.`,
    ],
    ko: ['탄이 12가지 이상의 방향으로 날아갑니다.', `방향이 ${directions.size}가지입니다. 더 펼치거나 돌려 보세요.`],
  });
};
