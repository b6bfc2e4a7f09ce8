import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const game = play();
  game.change((state) => {
    state.cars = [700, 760].map((y, index) => ({
      x: 60 + 80 * index,
      y,
      width: 40,
      height: 88,
      model: 3,
      speed: 5,
      isWrecked: false,
    }));
  });
  game.wait(30);
  const points = Math.round(game.state.score);
  const wanted = 2 * (game.run.tuning.passPoints ?? 0);
  game.expect(points === wanted, {
    en: [`Two cars have left the screen, which makes ${wanted} points.`, `The score is ${points}.`],
    ko: [`차 두 대가 화면을 벗어났으니 ${wanted}점입니다.`, `점수가 ${points}점입니다.`],
  });

  for (const [score, stage] of [
    [990, 1],
    [1000, 2],
    [1990, 2],
    [2050, 3],
    [3990, 3],
    [4000, 4],
  ] as const) {
    const { now } = game;
    const isNew = stage > game.state.stage;
    game.change((state) => Object.assign(state, { score, cars: [] }));
    game.wait(20);
    game.expect(game.state.stage === stage, {
      en: [
        `With ${score} points, the stage is ${stage}.`,
        `It is ${game.state.stage}. Compare the score with the next stage’s.`,
      ],
      ko: [
        `${score}점이면 ${stage}스테이지입니다.`,
        `${game.state.stage}스테이지입니다. 다음 스테이지의 점수와 비교해 보세요.`,
      ],
    });
    const began = game.state.stageStartTick;
    const [en, ko] =
      began === game.now
        ? [
            ' It changes on every tick. Is that line inside the braces of the `if`?',
            ' 틱마다 바뀌고 있습니다. 그 줄이 `if` 문의 중괄호 안에 있나요?',
          ]
        : ['', ''];
    game.expect(!isNew || began === now + 1, {
      en: [
        `Stage ${stage} began on tick ${now + 1}, and \`stageStartTick\` remembers that.`,
        `It holds ${began}.${en}`,
      ],
      ko: [
        `${stage}스테이지가 시작된 틱(${now + 1})을 \`stageStartTick\`에 기록합니다.`,
        `기록된 값은 ${began}입니다.${ko}`,
      ],
    });
  }
};
