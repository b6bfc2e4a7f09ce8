import { intersection, maskHit } from 'oraksil';
import type { Check } from '../../check.ts';
import { meteorShape, rabbitShape, type State } from './rules.ts';

export const check: Check<State> = (play) => {
  for (const x of [240, 206, 280]) {
    const game = play();
    game.change((state) => {
      state.rabbit.x = x;
    });
    // The mistake that is easiest to see: the one at which the boxes overlap most.
    let worst = { tick: 0, area: 0, isHit: false };
    while (game.now < 360) {
      game.wait(1);
      const [a, b] = [rabbitShape(game.state), meteorShape(game.state)];
      const isHit = maskHit(a.mask, a, b.mask, b) !== undefined;
      const box = intersection(a, b);
      const area = box ? box.width * box.height : 1;
      if (Boolean(game.state.isHit) !== isHit && area > worst.area) worst = { tick: game.now, area, isHit };
    }
    if (worst.tick === 0) continue;

    const shown = play();
    shown.change((state) => {
      state.rabbit.x = x;
    });
    shown.wait(worst.tick);
    shown.fail(
      worst.isHit
        ? {
            en: [
              'The meteor covers a pixel of the rabbit, so this is a hit.',
              '`touches` said no. Does it try every pixel of `box` before it gives up?',
            ],
            ko: [
              '유성이 토끼의 픽셀을 덮고 있으므로 충돌입니다.',
              '`touches` 함수는 아니라고 했습니다. `box`의 픽셀을 끝까지 확인하나요?',
            ],
          }
        : {
            en: [
              'The boxes overlap, but no pixel is solid in both, so this is a miss.',
              '`touches` said that it is a hit.',
            ],
            ko: [
              '사각형은 겹치지만 둘 다 칠해진 픽셀은 없으므로 충돌이 아닙니다.',
              '`touches` 함수는 충돌이라고 했습니다.',
            ],
          },
    );
  }
};
