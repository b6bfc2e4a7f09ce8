import { seededRandom } from 'oraksil';
import type { Check } from '../../check.ts';
import { depthOf, type State, terrainChain } from './rules.ts';

export const check: Check<State> = (play) => {
  for (let seed = 1; seed <= 60; seed++) {
    const game = play({ seed });
    const before = terrainChain.walk(16, 200, seededRandom(seed, 'states', 0)).map(depthOf);
    for (const [index, was] of before.entries()) {
      const { depth, x, y } = game.state.land[index] ?? { depth: -1, x: 0, y: 0 };
      if (was < 0 && (index < 5 || index >= 195)) {
        game.expect(depth === 0, {
          en: [
            `Columns 0 to 4 and 195 to 199 have no pit, so column ${index} is filled to depth 0.`,
            `Its depth is ${depth}.`,
          ],
          ko: [
            `0~4번과 195~199번에는 구덩이가 없으므로 ${index}번 기둥은 depth 0까지 메웁니다.`,
            `depth 값이 ${depth}입니다.`,
          ],
        });
        game.expect(x === index * 50 && y === 600, {
          en: [
            `The new column ${index} is at (${index * 50}, 600).`,
            `It is at (${x}, ${y}). \`makeColumn\` works out both.`,
          ],
          ko: [
            `새 ${index}번 기둥의 위치는 (${index * 50}, 600)입니다.`,
            `(${x}, ${y})에 있습니다. \`makeColumn\` 함수가 위치를 계산해 줍니다.`,
          ],
        });
      } else {
        game.expect(depth === was, {
          en: [
            'Only pits in columns 0 to 4 and 195 to 199 change.',
            `Column ${index} went from depth ${was} to ${depth}.`,
          ],
          ko: [
            '0~4번과 195~199번의 구덩이만 바뀝니다.',
            `${index}번 기둥의 depth 값이 바뀌었습니다: ${was} → ${depth}`,
          ],
        });
      }
    }
  }
};
