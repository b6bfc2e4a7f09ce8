import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  for (let seed = 1; seed <= 30; seed++) {
    const game = play({ seed });
    const { land, states } = game.state;
    for (let index = land.length - 15; index < land.length; index++) {
      const wanted = Math.floor((states[index] ?? 0) / 3) - 5;
      const depth = Math.round((land[index]?.depth ?? 0) * 100) / 100;
      const [state, first] = [states[index], (wanted + 5) * 3];
      // `state // 3 - 5` runs without an error, and returns the state.
      const [en, ko] = land.every((column, n) => column.depth === states[n])
        ? [
            ' `//` begins a comment here. Use `/` and `Math.floor`.',
            ' 여기서 `//` 뒤는 주석입니다. `/` 연산자와 `Math.floor` 함수를 쓰세요.',
          ]
        : ['', ''];
      game.expect(depth === wanted, {
        en: [
          `States ${first} to ${first + 2} all have depth ${wanted}.`,
          `State ${state} was given depth ${depth}.${en}`,
        ],
        ko: [
          `상태 ${first}~${first + 2}의 depth 값은 모두 ${wanted}입니다.`,
          `상태 ${state}의 depth 값이 ${depth}입니다.${ko}`,
        ],
      });
    }
  }
};
