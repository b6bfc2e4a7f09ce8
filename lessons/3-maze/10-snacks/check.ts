import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  const market = play();
  const { snacks } = market.state;
  const stray = snacks.find(({ x, y }) => x % 100 !== 50 || y % 100 !== 50 || x > 1200 || y > 900);
  if (stray) {
    const at = `(${Math.round(stray.x)}, ${Math.round(stray.y)})`;
    market.fail({
      en: ['A snack is in the middle of a cell, such as (250, 150).', `One is at ${at}.`],
      ko: ['간식은 (250, 150)처럼 칸 한가운데에 있습니다.', `간식 하나가 ${at} 위치에 있습니다.`],
    });
  }
  const columns = new Set(snacks.map(({ x }) => x)).size;
  const rows = new Set(snacks.map(({ y }) => y)).size;
  market.expect(snacks.length < 20 || (columns > 4 && rows > 4 && snacks.some(({ x, y }) => x !== y)), {
    en: [
      'Snacks are all over the maze: `x` follows `column`, and `y` follows `row`.',
      'They are all in one place, or on one line.',
    ],
    ko: [
      '간식이 미로 곳곳에 놓입니다. `x` 값은 `column`, `y` 값은 `row`에서 구합니다.',
      '간식이 한 곳이나 한 줄에 모여 있습니다.',
    ],
  });

  // The cat's box goes from 404 to 496 in x, and from 304 to 396 in y.
  for (const [x, y, points] of [
    [450, 350, 7],
    [490, 310, 7],
    [550, 350, 0],
    [350, 350, 0],
    [450, 450, 0],
    [450, 250, 0],
  ] as const) {
    const game = play({ tuning: { snackPoints: 7 } });
    game.change((state) => {
      Object.assign(state.cat, { x: 404, y: 304 });
      state.score = 10;
      state.snacks = [
        { x: 1150, y: 850, dish: 0, spawnTick: 0 },
        { x, y, dish: 1, spawnTick: 0 },
      ];
    });
    game.wait();
    const isEaten = game.state.lastEatTick !== undefined;
    game.expect(isEaten === points > 0, {
      en:
        points > 0
          ? ['The cat eats a snack whose centre is inside its box.', 'The snack is still there.']
          : ['A snack in the next cell is out of reach.', 'The cat ate a snack.'],
      ko:
        points > 0
          ? ['중심이 고양이의 사각형 안에 있는 간식은 먹습니다.', '간식이 그대로 있습니다.']
          : ['옆 칸의 간식에는 닿지 않습니다.', '고양이가 간식을 먹었습니다.'],
    });
    game.expect(game.state.score === 10 + points, {
      en: [
        `With \`tuning.snackPoints\` at 7, the score goes from 10 to ${10 + points}.`,
        `The score is ${game.state.score}.`,
      ],
      ko: [
        `\`tuning.snackPoints\` 값이 7일 때, 10점이던 점수가 ${10 + points}점이 됩니다.`,
        `점수가 ${game.state.score}점입니다.`,
      ],
    });
  }
};
