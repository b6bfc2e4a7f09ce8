import { distance } from 'oraksil';
import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  const offsets = game.state.boss.turrets.map(({ offset }) => ({ ...offset }));
  for (const ticks of [45, 90]) {
    game.wait(ticks);
    const { boss } = game.state;
    const centre = { x: boss.x, y: boss.y };
    const drawn = game.picture().filter(({ name }) => name === 'turret');
    for (const [index, offset] of offsets.entries()) {
      const { x = 0, y = 0, width = 0, height = 0 } = drawn[index] ?? {};
      const seen = { x: Math.round(x + width / 2 - centre.x), y: Math.round(y + height / 2 - centre.y) };
      game.expect(distance(seen, offset) < 2, {
        en: [
          `Turret ${index} stays (${offset.x}, ${offset.y}) from the centre of the boss.`,
          `It is (${seen.x}, ${seen.y}) from it.`,
        ],
        ko: [
          `${index}번 포탑은 늘 보스 중심에서 (${offset.x}, ${offset.y})만큼 떨어져 있습니다.`,
          `지금은 (${seen.x}, ${seen.y})만큼 떨어져 있습니다.`,
        ],
      });
    }
  }
};
