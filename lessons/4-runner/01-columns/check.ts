import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  const { land } = game.state;
  game.expect(land.length >= 3, {
    en: ['The land has several columns.', `It has ${land.length}.`],
    ko: ['땅에 기둥이 여러 개 있습니다.', `기둥이 ${land.length}개입니다.`],
  });
  for (const [index, column] of land.entries()) {
    const [x, y, { depth }] = [Math.round(column.x), Math.round(column.y), column];
    game.expect(x === index * 50, {
      en: [`Each column is 50 wide, so column ${index} is at x = ${index * 50}.`, `It is at x = ${x}.`],
      ko: [`기둥의 폭은 50이므로 ${index}번 기둥은 x = ${index * 50}에 있습니다.`, `x = ${x}에 있습니다.`],
    });
    if (depth < 0) continue;
    const top = 600 - depth * 50;
    const isLow = y > top;
    game.expect(y === top, {
      en: [
        `A column of depth ${depth} has its top at y = ${top}.`,
        `It is at y = ${y}, which is too ${isLow ? 'low' : 'high'}.`,
      ],
      ko: [
        `depth 값이 ${depth}인 기둥의 윗면은 y = ${top}입니다.`,
        `y = ${y}에 있어서 너무 ${isLow ? '낮습니다' : '높습니다'}.`,
      ],
    });
  }
};
