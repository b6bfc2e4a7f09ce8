import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const round = (value: number): number => Math.round(value * 10) / 10;

export const check: Check<State> = (play) => {
  for (const [steer, acceleration, friction] of [
    [1, 0.5, -0.12],
    [-1, 0.5, -0.12],
    [1, 0.8, -0.2],
  ] as const) {
    const game = play({ tuning: { acceleration, friction } });
    const key = steer > 0 ? '→' : '←';
    const numbers = `\`tuning.acceleration\` = ${acceleration}, \`tuning.friction\` = ${friction}`;
    // Friction may be worked out before the push, or after it.
    let [before, after] = [0, 0];
    for (const [push, ticks] of [
      [steer, 20],
      [0, 6],
      [steer, 2],
    ] as const) {
      game.hold({ right: push > 0, left: push < 0 }, ticks);
      for (let tick = 0; tick < ticks; tick++) {
        before += push * acceleration + before * friction;
        after = (after + push * acceleration) * (1 + friction);
      }
      const { vx } = game.state.rabbit;
      const [en, ko] = push ? [`holding ${key}`, `${key} 키를 누른`] : ['letting go', '키를 뗀'];
      const isTooFast = Math.abs(vx) > 2 * Math.abs(before);
      game.expect(
        [before, after].some((wanted) => Math.abs(vx - wanted) < 0.05),
        {
          en: [
            `After ${en} for ${ticks} ticks, \`vx\` is about ${round(before)} (${numbers}).`,
            `It was ${round(vx)}.${isTooFast ? ' Is the friction added? Its number is negative already.' : ''}`,
          ],
          ko: [
            `${ko} 지 ${ticks}틱 뒤 \`vx\` 값은 약 ${round(before)}입니다(${numbers}).`,
            `\`vx\` 값이 ${round(vx)}입니다.${isTooFast ? ' 마찰을 더했나요? 마찰 값은 이미 음수입니다.' : ''}`,
          ],
        },
      );
    }
  }
};
