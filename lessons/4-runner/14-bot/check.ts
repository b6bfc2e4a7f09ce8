import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  for (const seed of [1, 2]) {
    const game = play({ seed });
    const hasEnded = () => game.state.phase !== 'running';
    const column = () => Math.floor(game.state.child.x / 50);
    while (!hasEnded() && game.now < 2700) {
      const before = game.state.child.x;
      if (game.until(hasEnded, 150)) break;
      game.expect(game.state.child.x > before, {
        en: [
          'The bot keeps moving towards the flag.',
          `It is stuck at column ${column()}. Does \`best\` become a result that gets further?`,
        ],
        ko: [
          '봇이 깃발을 향해 계속 나아갑니다.',
          `${column()}번 기둥에서 나아가지 못합니다. 더 멀리 간 결과를 \`best\`에 넣고 있나요?`,
        ],
      });
    }
    const { phase } = game.state;
    game.expect(phase !== 'running', {
      en: [
        'The bot reaches the flag within 45 seconds.',
        `It only got to column ${column()} of 200. Does it keep the furthest result?`,
      ],
      ko: [
        '봇이 45초 안에 깃발에 닿습니다.',
        `기둥 200개 중 ${column()}번까지만 갔습니다. 가장 멀리 간 결과를 고르고 있나요?`,
      ],
    });
    const [en, ko] =
      phase === 'spiked' ? ['hit a spike', '가시에 찔렸습니다'] : ['fell into a pit', '구덩이에 빠졌습니다'];
    game.expect(phase === 'finished', {
      en: [
        `The bot reaches the flag alive, on map ${seed}.`,
        `It ${en} at column ${column()}. Was that result's \`isAlive\` true?`,
      ],
      ko: [
        `${seed}번 맵에서 봇이 살아서 깃발에 닿습니다.`,
        `${column()}번 기둥에서 ${ko}. 고른 결과의 \`isAlive\` 값이 참이었나요?`,
      ],
    });
  }
};
