import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  const before = game.state.y;
  game.wait(60);
  const moved = Math.round(game.state.y - before);
  const way = moved > 0 ? ['down', '아래로'] : ['up', '위로'];
  game.expect(moved === -180, {
    en: [
      'In 60 ticks the taxi goes up by 180 pixels, 3 in each tick.',
      moved === 0 ? 'It did not move.' : `It went ${way[0]} by ${Math.abs(moved)}.`,
    ],
    ko: [
      '택시가 틱마다 3픽셀씩, 60틱 동안 180픽셀 올라갑니다.',
      moved === 0 ? '움직이지 않았습니다.' : `${way[1]} ${Math.abs(moved)}픽셀 움직였습니다.`,
    ],
  });
};
