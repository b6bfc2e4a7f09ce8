import type { Check } from '../../check.ts';
import type { State } from './rules.ts';

export const check: Check<State> = (play) => {
  for (const [before, after] of [
    [60, 85],
    [90, 100],
  ] as const) {
    const game = play({ tuning: { pace: before, paceGain: 25, topPace: 100 } });
    game.change((state) => {
      state.snacks = [{ x: 50, y: 50, dish: 0, spawnTick: 0 }];
    });
    game.until(() => game.state.score > 0, 5);
    // A `countSteps` that gives no steps eats nothing, and is explained below.
    if (game.state.score === 0) break;
    const pace = Math.round(game.state.cat.pace);
    game.expect(pace === after, {
      en: [
        `With \`paceGain\` at 25 and \`topPace\` at 100, a snack takes \`cat.pace\` from ${before} to ${after}.`,
        `The pace is ${pace}.`,
      ],
      ko: [
        `\`paceGain\` 25, \`topPace\` 100일 때, ${before}이던 \`cat.pace\` 값은 간식을 먹으면 ${after}입니다.`,
        `지금 값은 ${pace}입니다.`,
      ],
    });
  }

  for (const pace of [60, 90, 70, 200, 30]) {
    const game = play({ tuning: { pace } });
    game.change((state) => {
      state.snacks = [];
      for (const { row, walls } of state.cells) if (row === 0) walls.left = walls.right = false;
    });
    game.hold({ right: true }, 60);
    const steps = Math.round((game.state.cat.x - 4) / 5);
    game.expect(Math.abs(steps - pace) <= 1, {
      en: [
        `At a pace of ${pace}, the cat takes ${pace} steps in 60 ticks.`,
        `It took ${steps}. Look at what is left over after each tick.`,
      ],
      ko: [
        `\`cat.pace\` 값이 ${pace}이면 60틱 동안 ${pace}걸음 갑니다.`,
        `${steps}걸음 갔습니다. 틱마다 남는 나머지를 살펴보세요.`,
      ],
    });
  }
};
