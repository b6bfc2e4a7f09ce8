import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  for (const bulletSpeed of [10, 6]) {
    const game = play({ tuning: { bulletSpeed, showerSize: 0 } });
    const { state } = game;
    if (bulletSpeed === 6) game.hold({ jump: true, left: true }, 12);
    game.hold({ fire: true });
    const head = { x: Math.round(state.rabbit.x), y: Math.round(state.rabbit.y - 40) };
    const [bullet] = state.bullets;
    const place = bullet && `(${Math.round(bullet.x)}, ${Math.round(bullet.y)})`;
    game.expect(state.bullets.length === 1 && !!bullet && Math.hypot(bullet.x - head.x, bullet.y - head.y) < 5, {
      en: [
        `Firing adds one bullet, at the rabbit's head: (${head.x}, ${head.y}).`,
        place ? `The list has ${state.bullets.length}, and the first is at ${place}.` : '`state.bullets` is empty.',
      ],
      ko: [
        `발사하면 토끼의 머리인 (${head.x}, ${head.y})에 총알이 하나 생깁니다.`,
        place
          ? `총알은 ${state.bullets.length}개이고, 첫 총알은 ${place}에 있습니다.`
          : '`state.bullets` 리스트가 비어 있습니다.',
      ],
    });

    game.wait(5);
    game.hold({ fire: true });
    const before = state.bullets.map(({ y }) => y);
    game.wait(10);
    game.expect(state.bullets.length === 2, {
      en: [
        'After two shots, two bullets are on the screen.',
        `The list has ${state.bullets.length}. \`filter\` keeps those that pass its test.`,
      ],
      ko: [
        '두 번 쏘면 화면에 총알이 두 개 있습니다.',
        `리스트에 ${state.bullets.length}개가 있습니다. \`filter\` 함수는 조건이 참인 것을 남깁니다.`,
      ],
    });
    const rises = state.bullets.map(({ y }, index) => Math.round((before[index] ?? 0) - y));
    game.expect(
      rises.every((rise) => rise === 10 * bulletSpeed),
      {
        en: [
          `With \`tuning.bulletSpeed\` at ${bulletSpeed}, each bullet rises ${10 * bulletSpeed} pixels in 10 ticks.`,
          `They rose ${rises.join(' and ')}.`,
        ],
        ko: [
          `\`tuning.bulletSpeed\` 값이 ${bulletSpeed}일 때 총알은 10틱 동안 ${10 * bulletSpeed}픽셀씩 오릅니다.`,
          `각각 ${rises.join(', ')}픽셀 올랐습니다.`,
        ],
      },
    );

    const heights = state.bullets.map(({ y }) => y);
    for (let tick = 1; tick <= 90; tick++) {
      game.wait(1);
      const below = (y: number): number => heights.filter((height) => height - tick * bulletSpeed > y).length;
      const [least, most, count] = [below(state.camera.y), below(state.camera.y - 50), state.bullets.length];
      game.expect(count >= least && count <= most, {
        en: [
          `A bullet stays in the list until it passes \`top\`, so the list now has ${least}.`,
          `It has ${count}. Is the result of \`filter\` stored in \`state.bullets\`?`,
        ],
        ko: [
          `총알은 \`top\` 위치를 지날 때까지만 남으므로 지금 리스트에는 ${least}개가 있습니다.`,
          `${count}개가 있습니다. \`filter\` 함수의 결과를 \`state.bullets\`에 넣었나요?`,
        ],
      });
    }
  }
};
