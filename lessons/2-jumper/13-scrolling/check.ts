import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play({ tuning: { showerSize: 0 } });
  const { state } = game;
  let wanted = state.camera.y;
  for (let tick = 0; tick < 190; tick++) {
    game.hold({ jump: tick % 60 >= 10 && tick % 60 < 50 });
    const middle = state.rabbit.y - 300;
    const isRising = middle < wanted;
    wanted = Math.min(wanted, middle);
    if (Math.abs(state.camera.y - wanted) < 25) continue;
    const [y, camera, rabbit] = [wanted, state.camera.y, state.rabbit.y].map(Math.round);
    const [en, ko] = isRising
      ? [
          `The rabbit is at y = ${rabbit}. To keep it in the middle, \`camera.y\` is ${y}.`,
          `토끼가 y = ${rabbit}에 있습니다. 화면 가운데에 두려면 \`camera.y\` 값은 ${y}입니다.`,
        ]
      : [
          `The rabbit is below the middle, so \`camera.y\` stays at ${y}.`,
          `토끼가 화면 가운데보다 아래에 있으므로 \`camera.y\` 값은 ${y} 그대로입니다.`,
        ];
    game.fail({ en: [en, `It was ${camera}.`], ko: [ko, `\`camera.y\` 값이 ${camera}입니다.`] });
  }
};
