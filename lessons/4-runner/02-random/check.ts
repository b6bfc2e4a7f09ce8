import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

const CLIMBS = [
  [0, 4],
  [2, 6],
  [0, 6],
  [2, 5],
  [6, 1],
  [5, 5],
] as const;

export const check: Check<State> = (play) => {
  const depths = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => play({ seed }).state.land.map(({ depth }) => depth));
  const seen = [...new Set(depths.map((depth) => Math.round(depth * 10) / 10))].sort((a, b) => a - b);
  const list = seen.slice(0, 9).join(', ');
  play().expect(seen.join() === '0,1,2,3,4,5,6', {
    en: [
      'Depths are whole numbers, and all from 0 to 6 come up.',
      `Over ${depths.length} columns, these came up: ${list}.`,
    ],
    ko: ['depth 값으로 0부터 6까지의 정수가 모두 나옵니다.', `기둥 ${depths.length}개에서 나온 값: ${list}`],
  });

  for (const [from, to] of CLIMBS) {
    const game = play();
    game.change(({ land }) => {
      for (const [index, column] of land.entries()) {
        column.depth = index < 10 ? from : to;
        column.y = 600 - column.depth * 50;
      }
    });
    const [pixels, isUp, isWall] = [Math.abs(to - from) * 50, to > from, to - from > 3];
    game.expect(game.picture().some(({ name }) => name === 'hurt') === isWall, {
      en: [
        `Going ${isUp ? 'up' : 'down'} by ${pixels} pixels is ${isWall ? 'too high for a jump of 154' : 'no problem'}.`,
        `\`isTooHigh\` said ${!isWall}, from y = ${600 - from * 50} to y = ${600 - to * 50}. Higher ground has a smaller y.`,
      ],
      ko: [
        `${pixels}픽셀을 ${isUp ? '올라가는' : '내려가는'} 곳은 ${isWall ? '154픽셀 점프로 넘을 수 없습니다' : '지나갈 수 있습니다'}.`,
        `y = ${600 - from * 50}에서 y = ${600 - to * 50}까지 갈 때 \`isTooHigh\` 결과가 ${!isWall}입니다. 높은 땅일수록 y가 작습니다.`,
      ],
    });
  }
};
