import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const depths = new Set<number>();
  for (let seed = 1; seed <= 5; seed++) {
    const game = play({ seed });
    const { land } = game.state;
    game.expect(land.length === 200, {
      en: ['All 200 columns are there before the first tick.', `There are ${land.length}.`],
      ko: ['첫 틱이 되기 전에 기둥 200개가 모두 있습니다.', `기둥이 ${land.length}개입니다.`],
    });
    for (const [index, { x, depth }] of land.entries()) {
      depths.add(depth);
      game.expect(x === index * 50 && depth <= 4, {
        en: [
          `Column ${index} is at x = ${index * 50}, with a depth from -5 to 4.`,
          `It is at x = ${x}, with depth ${depth}. What is \`makeColumn\` given?`,
        ],
        ko: [
          `${index}번 기둥은 x = ${index * 50}에 있고 depth 값은 -5~4입니다.`,
          `x = ${x}, depth = ${depth}입니다. \`makeColumn\`에 넘긴 값을 보세요.`,
        ],
      });
    }
  }
  const [low, high] = [Math.min(...depths), Math.max(...depths)];
  play().expect(low === -5 && high === 4, {
    en: [
      'The chain wanders through pits and hills, from depth -5 to 4.',
      `Depths went only from ${low} to ${high}. Does each state follow from the one before?`,
    ],
    ko: [
      '체인이 구덩이와 언덕을 오가며 depth -5부터 4까지 나옵니다.',
      `${low}부터 ${high}까지만 나왔습니다. 바로 앞 상태에서 다음 상태를 뽑고 있나요?`,
    ],
  });
};
