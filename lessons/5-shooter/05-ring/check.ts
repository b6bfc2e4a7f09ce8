import { atan2 } from 'oraksil';
import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  for (let ring = 0; ring < 3; ring++) {
    const before = game.state.bullets.length;
    game.wait(18);
    const angles = game.state.bullets.slice(before).map(({ vx, vy }) => (Math.round(atan2(vy, vx)) + 360) % 360);
    game.expect(angles.length === 8, {
      en: ['A ring has 8 bullets.', `This one has ${angles.length}.`],
      ko: ['원 하나는 8발입니다.', `이 원은 ${angles.length}발입니다.`],
    });
    const seen = angles.sort((a, b) => a - b).join(', ');
    const wanted = angles.map((_, index) => ring * 11 + index * 45).join(', ');
    game.expect(seen === wanted, {
      en: [`Ring ${ring + 1} begins at \`first\`, and has the angles ${wanted}.`, `They were ${seen}.`],
      ko: [`${ring + 1}번째 원은 \`first\` 각도에서 시작하며, 각도는 ${wanted}입니다.`, `실제로는 ${seen}입니다.`],
    });
  }
};
