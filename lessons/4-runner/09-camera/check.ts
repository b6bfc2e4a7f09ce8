import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const PLACES = [
  [1150, 420, 'The camera follows her.', '카메라가 아이를 따라갑니다.'],
  [9000, 420, 'The camera follows her.', '카메라가 아이를 따라갑니다.'],
  [125, 125, 'The camera stops at the left end.', '카메라는 왼쪽 끝에서 멈춥니다.'],
  [9900, 1100, 'The camera stops at the right end.', '카메라는 오른쪽 끝에서 멈춥니다.'],
] as const;

export const check: Check<State> = (play) => {
  for (const [x, wanted, en, ko] of PLACES) {
    const game = play();
    game.change(({ child }) => {
      child.x = x;
    });
    game.wait(2);
    const sprite = game.picture().findLast(({ name }) => name === 'standing');
    const seen = sprite && Math.round(sprite.x + sprite.width / 2);
    const isLost = seen === undefined || !Number.isFinite(seen);
    game.expect(!isLost && Math.abs(seen - wanted) <= 2, {
      en: [
        `${en} At x = ${x} on the map, she is at ${wanted} on the screen.`,
        isLost
          ? 'She is not drawn. Does `cameraLeft` return a number?'
          : `She is at ${seen} on the screen, which is 1200 wide.`,
      ],
      ko: [
        `${ko} 맵의 x = ${x}에 있는 아이는 화면의 x = ${wanted}에 보입니다.`,
        isLost
          ? '아이가 그려지지 않습니다. `cameraLeft` 함수가 숫자를 반환하나요?'
          : `폭이 1200인 화면에서 x = ${seen}에 있습니다.`,
      ],
    });
  }
};
