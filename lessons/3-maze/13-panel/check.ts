import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

/** Ticks left and the score, and then the seconds and the record that they show as. */
const SCENES = [
  [1800, 0, 30, 2],
  [61, 1, 2, 2],
  [1, 7, 1, 7],
  [0, 3, 0, 3],
] as const;

export const check: Check<State> = (play) => {
  for (const [ticksLeft, score, seconds, record] of SCENES) {
    const game = play();
    game.change((state) => Object.assign(state, { ticksLeft, score }));
    const texts = game.picture().filter(({ kind, x }) => kind === 'text' && x > 1202);
    // Each board has a label, and then its number.
    const numberIn = (slot: number): string => {
      const shown = texts.filter(({ y }) => Math.floor((y - 80) / 172) === slot).at(-1)?.name ?? '';
      return shown.replace(/(\.\d\d)\d+/, '$1…');
    };
    const [time, best] = [numberIn(0), numberIn(2)];
    game.expect(time === `${seconds}`, {
      en: [
        `With \`ticksLeft\` at ${ticksLeft}, slot 0 shows ${seconds}: the seconds, rounded up.`,
        time ? `It shows ${time}.` : 'Slot 0 has no board.',
      ],
      ko: [
        `${ticksLeft}틱이 남으면 0번 자리에는 올림해서 ${seconds}초가 나옵니다.`,
        time ? `나온 값은 ${time}입니다.` : '0번 자리에 판이 없습니다.',
      ],
    });
    game.expect(best === `${record}`, {
      en: [
        `With an old record of 2 and a score of ${score}, slot 2 shows ${record}.`,
        best ? `It shows ${best}.` : 'Slot 2 has no board.',
      ],
      ko: [
        `예전 기록이 2점, 점수가 ${score}점이면 2번 자리에는 ${record}점이 나옵니다.`,
        best ? `나온 값은 ${best}입니다.` : '2번 자리에 판이 없습니다.',
      ],
    });
  }
};
