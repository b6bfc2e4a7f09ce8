import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play({ tuning: { seconds: 5, endingTicks: 60 } });
  const ticksLeft = (): number => Math.round(game.state.ticksLeft);
  game.expect(ticksLeft() === 300, {
    en: ['With `tuning.seconds` at 5, the timer starts at 300 ticks.', `It starts at ${ticksLeft()}.`],
    ko: ['`tuning.seconds` 값이 5이면 타이머는 300틱에서 시작합니다.', `${ticksLeft()}틱에서 시작합니다.`],
  });
  for (const [ticks, left] of [
    [60, 240],
    [240, 0],
  ] as const) {
    game.wait(ticks);
    game.expect(ticksLeft() === left, {
      en: [`After ${300 - left} ticks, the timer has ${left} left.`, `It has ${ticksLeft()} left.`],
      ko: [`${300 - left}틱이 지나면 타이머에 ${left}틱이 남습니다.`, `${ticksLeft()}틱이 남았습니다.`],
    });
  }
  const { cat } = game.state;
  game.hold({ down: true, right: true }, 20);
  game.expect(cat.x === 4 && cat.y === 4 && ticksLeft() === 0, {
    en: [
      'Once the timer is 0, it stays at 0, and the cat cannot move.',
      `The rest of \`step\` still ran. The timer is at ${ticksLeft()}.`,
    ],
    ko: [
      '타이머가 0이 되면 타이머도 고양이도 멈춥니다.',
      `\`step\` 함수의 나머지가 계속 실행됩니다. 타이머 값은 ${ticksLeft()}입니다.`,
    ],
  });
  game.wait(45);
  game.expect(game.status.outcome !== 'playing' && game.now >= 359, {
    en: [
      '`state.endingTicksLeft` counts down from 60, and ends the game on tick 360.',
      `On tick ${game.now} it is ${game.state.endingTicksLeft}.`,
    ],
    ko: [
      '`state.endingTicksLeft` 값이 60부터 줄어서 360번째 틱에 게임이 끝납니다.',
      `${game.now}번째 틱에 그 값이 ${game.state.endingTicksLeft}입니다.`,
    ],
  });
};
