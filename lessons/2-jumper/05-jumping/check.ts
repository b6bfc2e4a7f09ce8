import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  for (const jumpSpeed of [20, 14]) {
    const game = play({ tuning: { jumpSpeed, gravity: 0.8 } });
    game.change((state) => {
      state.platforms = [];
    });
    const { rabbit } = game.state;
    game.wait(10);
    game.expect(rabbit.y === 0, {
      en: ['With no key down, the rabbit stands still.', 'It jumped by itself.'],
      ko: ['키를 누르지 않으면 토끼는 가만히 서 있습니다.', '혼자서 뛰어올랐습니다.'],
    });

    game.hold({ jump: true }, 10);
    const [rose, wanted] = [Math.round(0 - rabbit.y), 10 * jumpSpeed - 48];
    game.expect(Math.abs(rose - wanted) < 2, {
      en: [
        `With \`tuning.jumpSpeed\` at ${jumpSpeed}, a jump rises ${wanted} pixels in 10 ticks.`,
        rose === 0 ? 'It stayed on the ground. Up is a negative `vy`.' : `It rose ${rose}.`,
      ],
      ko: [
        `\`tuning.jumpSpeed\` 값이 ${jumpSpeed}일 때 점프하면 10틱 동안 ${wanted}픽셀 오릅니다.`,
        rose === 0 ? '땅에 그대로 있습니다. 위로 가려면 `vy` 값이 음수여야 합니다.' : `${rose}픽셀 올랐습니다.`,
      ],
    });

    game.until(() => rabbit.vy > 2, 40);
    game.hold({ jump: true }, 6);
    game.expect(rabbit.vy > 0, {
      en: ['Pressing jump in the air does nothing.', 'The rabbit jumped again, with nothing under its feet.'],
      ko: ['공중에서는 점프 키를 눌러도 아무 일이 없습니다.', '발밑에 아무것도 없는데 또 뛰었습니다.'],
    });

    game.until(() => rabbit.grounded, 60, { jump: true });
    game.hold({ jump: true }, 8);
    game.expect(rabbit.y === 0, {
      en: ['One press makes one jump.', 'It jumped again while the key was still down.'],
      ko: ['한 번 누르면 한 번만 뜁니다.', '키를 누르고만 있었는데 또 뛰었습니다.'],
    });
  }
};
