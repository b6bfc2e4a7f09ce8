import { distance } from 'oraksil';
import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  const lastShots = new Map<string, number>();
  while (game.now < 130) {
    game.wait();
    for (const turret of game.state.turrets) {
      const { kind, reload } = turret;
      const waited = game.now - (lastShots.get(kind) ?? 0);
      const leeway = lastShots.has(kind) ? 0 : 1;
      if (game.state.bullets.some((bullet) => distance(bullet, turret) === 0)) {
        game.expect(Math.abs(waited - reload) <= leeway, {
          en: [
            `The \`${kind}\` turret fires once every ${reload} ticks.`,
            `Ticks that it waited for this shot: ${waited}. Watch its timer.`,
          ],
          ko: [
            `\`${kind}\` 포탑은 ${reload}틱마다 한 번 쏩니다.`,
            `이번에는 ${waited}틱 만에 쐈습니다. 타이머를 살펴보세요.`,
          ],
        });
        lastShots.set(kind, game.now);
      } else {
        game.expect(waited <= reload, {
          en: [`The \`${kind}\` turret fires once every ${reload} ticks.`, `It has not fired for ${waited} ticks.`],
          ko: [`\`${kind}\` 포탑은 ${reload}틱마다 한 번 쏩니다.`, `${waited}틱 동안 쏘지 않았습니다.`],
        });
      }
    }
  }
};
