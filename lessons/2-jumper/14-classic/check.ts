import type { Check } from '../../check.ts';
import { newPlatform, type State } from './rules.ts';

export const check: Check<State> = (play) => {
  for (const platformPoints of [10, 25]) {
    const game = play({ tuning: { platformPoints, showerSize: 0 } });
    game.change((state) => {
      state.platforms = [newPlatform(64, -60, 96), newPlatform(320, -160, 96), newPlatform(64, -320, 96)];
    });
    let highest = 0;
    for (let tick = 0; tick < 130; tick++) {
      game.hold({ jump: tick % 65 >= 5 });
      const { rabbit, platforms, score } = game.state;
      highest = Math.min(highest, rabbit.y);
      const passed = platforms.filter(({ y }) => highest <= y).length;
      const wanted = passed * platformPoints;
      const isRepeated = passed > 0 && score > wanted;
      game.expect(score === wanted, {
        en: [
          `Platforms passed: ${passed}. With \`tuning.platformPoints\` at ${platformPoints}, the score is ${wanted}.`,
          `It was ${score}.${isRepeated ? ' Does a platform score more than once?' : ''}`,
        ],
        ko: [
          `지나친 발판은 ${passed}개입니다. \`tuning.platformPoints\` 값이 ${platformPoints}일 때 점수는 ${wanted}점입니다.`,
          `점수가 ${score}점입니다.${isRepeated ? ' 같은 발판에서 여러 번 점수를 받고 있나요?' : ''}`,
        ],
      });
    }
  }
};
