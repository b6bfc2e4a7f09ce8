import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  for (let seed = 1; seed <= 20; seed++) {
    const game = play({ seed });
    const { land } = game.state;
    for (let index = 7; index < 18; index++) {
      const [left = 0, depth = 0, right = 0] = land.slice(index - 1, index + 2).map((column) => column.depth);
      if (depth < 0) continue;
      const wanted = right < depth ? 'roundRight' : left < depth ? 'roundLeft' : 'flat';
      const shape = land[index]?.shape;
      game.expect(shape === wanted, {
        en: [
          `With depths ${left}, ${depth}, ${right}, the middle column is \`'${wanted}'\`.`,
          `It is \`'${shape}'\`. That is column ${index - 5} from the screen's left.`,
        ],
        ko: [
          `depth 값이 ${left}, ${depth}, ${right}일 때 가운데 기둥은 \`'${wanted}'\`입니다.`,
          `화면 왼쪽에서 ${index - 5}번째 기둥이 \`'${shape}'\`입니다.`,
        ],
      });
    }
  }
};
