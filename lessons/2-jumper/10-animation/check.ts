import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  for (const [right, frameMs, frames] of [
    [false, 350, 3],
    [true, 120, 2],
  ] as const) {
    const game = play();
    const { rabbit } = game.state;
    const [en, ko] = right ? ['Walking', '걸을 때는'] : ['Standing', '서 있을 때는'];
    for (let change = 0; change < 5; change++) {
      const [frame, since] = [rabbit.frame, game.now];
      const hasChanged = game.until(() => rabbit.frame !== frame, 60, { right });
      const ms = Math.round(((game.now - since) * 1000) / 60);
      // The first frame may begin at any time.
      game.expect(hasChanged && (change === 0 || Math.abs(ms - frameMs) < 35), {
        en: [
          `${en}, each frame shows for about ${frameMs} ms.`,
          hasChanged
            ? `Frame ${frame} showed for ${ms} ms.${ms < 35 ? ' Is `rabbit.frameStartMs` kept up to date?' : ''}`
            : `It stayed on frame ${frame} for a whole second.`,
        ],
        ko: [
          `${ko} 프레임마다 약 ${frameMs}밀리초씩 보입니다.`,
          hasChanged
            ? `${frame}번 프레임이 ${ms}밀리초 동안 보였습니다.${ms < 35 ? ' `rabbit.frameStartMs` 값을 갱신했나요?' : ''}`
            : `1초 내내 ${frame}번 프레임에 머물렀습니다.`,
        ],
      });
      const next = (frame + 1) % frames;
      game.expect(rabbit.frame === next, {
        en: [
          `${en} has ${frames} frames, so frame ${next} follows frame ${frame}.`,
          `It went to frame ${rabbit.frame}.`,
        ],
        ko: [
          `${ko} 프레임이 ${frames}개이므로 ${frame}번 다음은 ${next}번입니다.`,
          `${rabbit.frame}번으로 넘어갔습니다.`,
        ],
      });
    }
  }

  // Walking has fewer frames than standing, so the count can jump past the end of the list.
  const game = play();
  const { rabbit } = game.state;
  game.until(() => rabbit.frame === 2, 120);
  game.until(() => rabbit.frame !== 2, 60, { right: true });
  game.expect(rabbit.frame < 2, {
    en: [
      'A rabbit that starts to walk on frame 2 goes to frame 0 or 1, because walking has only 2 frames.',
      `It went to frame ${rabbit.frame}. Use \`%\`, or compare with \`>=\`.`,
    ],
    ko: [
      '걷는 프레임은 2개뿐이므로, 2번 프레임에서 걷기 시작하면 0번이나 1번으로 넘어갑니다.',
      `${rabbit.frame}번으로 넘어갔습니다. \`%\` 연산자를 쓰거나 \`>=\` 연산자로 비교하세요.`,
    ],
  });
};
