import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

/** A state's depth, its names, and the percentages of what follows it. */
const ROWS = [
  [0, 'low ground', '낮은 땅', [20, 50, 30]],
  [-1, 'a pit', '구덩이', [40, 60, 0]],
  [2, 'high ground', '높은 땅', [0, 30, 70]],
] as const;

export const check: Check<State> = (play) => {
  const pairs: number[][] = [];
  for (let seed = 1; seed <= 300; seed++) {
    const depths = play({ seed }).state.land.map(({ depth }) => depth);
    pairs.push(...depths.slice(1).map((_, index) => depths.slice(index, index + 2)));
  }
  const game = play();
  game.wait(100);
  for (const [depth, en, ko, chances] of ROWS) {
    const after = pairs.filter(([from]) => from === depth);
    const shares = [-1, 0, 2].map((next) =>
      Math.round((100 * after.filter(([, to]) => to === next).length) / (after.length || 1)),
    );
    const [wanted, seen] = [chances, shares].map((list) => list.map((share) => `${share}%`).join(', '));
    game.expect(
      shares.every((share, index) => Math.abs(share - (chances[index] ?? 0)) <= 6),
      {
        en: [
          `After ${en}, the chances of pit, low and high are ${wanted}.`,
          `Over ${after.length} columns, they were ${seen}. Is \`roll\` compared with the total so far?`,
        ],
        ko: [
          `${ko} 다음에 구덩이, 낮은 땅, 높은 땅이 올 확률은 ${wanted}입니다.`,
          `기둥 ${after.length}개를 세어 보니 ${seen}입니다. \`roll\` 값을 지금까지의 합계와 비교하나요?`,
        ],
      },
    );
  }
};
