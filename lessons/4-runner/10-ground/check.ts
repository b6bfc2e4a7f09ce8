import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

/** Lays out the land from a depth for each index, and stands the child at x. */
function scene(depthAt: (index: number) => number, x: number) {
  return ({ land, child }: State): void => {
    for (const [index, column] of land.entries()) {
      Object.assign(column, { depth: depthAt(index), y: 600 - 50 * depthAt(index), shape: 'flat' });
    }
    Object.assign(child, { x, y: 600 - 50 * Math.max(depthAt(Math.floor(x / 50)), 0) });
  };
}

export const check: Check<State> = (play) => {
  for (const x of [325, 303, 347, 297, 353]) {
    const game = play();
    game.change(scene((index) => (index === 6 ? 3 : 1), x));
    game.wait(20);
    const index = Math.floor(x / 50);
    const [wanted, y] = [index === 6 ? 450 : 550, Math.round(game.state.child.y)];
    const { grounded } = game.state.child;
    game.expect(y === wanted && grounded, {
      en: [
        `x = ${x} is in column ${index}, so she stands at y = ${wanted}.`,
        grounded ? `She stands at y = ${y}.` : 'She falls through it. Is the index a whole number?',
      ],
      ko: [
        `x = ${x} 위치는 ${index}번 기둥이므로 아이는 y = ${wanted}에 섭니다.`,
        grounded ? `y = ${y}에 서 있습니다.` : '땅을 뚫고 떨어집니다. 인덱스가 정수인가요?',
      ],
    });
  }
  const game = play();
  game.change(scene((index) => (index === 6 ? -1 : 1), 325));
  game.wait(18);
  const y = Math.round(game.state.child.y);
  game.expect(!game.state.child.grounded, {
    en: ['A pit has no bottom, so she keeps falling.', `She stands in the pit, at y = ${y}.`],
    ko: ['구덩이에는 바닥이 없어서 계속 떨어집니다.', `구덩이 속 y = ${y}에 서 있습니다.`],
  });
};
