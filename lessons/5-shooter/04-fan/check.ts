import { atan2 } from 'oraksil';
import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const round = (value: number) => Math.round(value * 10) / 10;

export const check: Check<State> = (play) => {
  const game = play();
  for (const wanted of ['50, 70, 90, 110, 130', '75, 85, 95, 105']) {
    game.change((state) => {
      state.bullets = [];
    });
    game.wait(30);
    const angles = game.state.bullets.map(({ vx, vy }) => round(atan2(vy, vx)));
    const seen = angles.sort((a, b) => a - b).join(', ');
    game.expect(seen === wanted, {
      en: [`The angles of this fan are ${wanted}.`, `They were [${seen}]. Look at the first angle, and at the gaps.`],
      ko: [`이 부채꼴의 각도는 ${wanted}입니다.`, `실제로는 [${seen}]입니다. 첫 각도와 간격을 살펴보세요.`],
    });
  }
};
