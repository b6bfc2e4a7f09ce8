import { colours, defineGame } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art } from 'oraksil/games/jumper/art';
import { everyTicks, startTween, stepTimer, tweenValue } from 'oraksil/parts';

const EASINGS = ['linear', 'easeIn', 'easeOut', 'easeInOut', 'back', 'bounce'] as const;

export const game = defineGame({
  id: 'tweens',
  size: { width: 480, height: 360 },
  channels: {},
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({
    timer: everyTicks(120),
    goal: 400,
    // A tween goes from one number to another, over some ticks.
    runners: EASINGS.map((easing) => ({ easing, x: startTween(0, 170, 400, 90, easing) })),
  }),
  step(state, { now }) {
    if (!stepTimer(state.timer)) return;
    state.goal = state.goal === 400 ? 170 : 400;
    for (const runner of state.runners) runner.x = startTween(now, runner.x, state.goal, 90, runner.easing);
  },
  status: () => ({ score: 0, outcome: 'playing' }),
});

export const view = defineView(game, {
  art,
  pixelSize: 2,
  background: colours.night,
  draw(screen, { runners, goal }) {
    for (const [row, { easing, x }] of runners.entries()) {
      screen.text(easing, { x: 16, y: 22 + row * 56 });
      screen.sprite(goal === 400 ? 'right0' : 'left0', { x: tweenValue(x, screen.tick), y: 14 + row * 56 });
    }
  },
});
