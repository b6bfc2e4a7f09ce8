import { defineGame, firstOverlap, overlaps, rect, removeWhere } from 'oraksil';

const wall = (level) => Array.from({ length: 4 + level }, (_, index) => rect(index * 60 + 10, 40, 56, 14));

/** A pointer moves the bat and a press launches the ball. The score is a time, so low is best, and levels unlock. */
export const breakout = defineGame({
  id: 'breakout',
  size: { width: 400, height: 300 },
  channels: { aim: 'pointer' },
  options: { level: { choices: ['one', 'two'], default: 'one', unlockedBy: 'cleared' }, cleared: { most: 2 } },
  modes: {
    arcade: {
      revision: 1,
      ranking: 'lowest',
      medalsFor: ({ level }) => (level === 'one' ? [90_000, 80_000, 70_000] : [3, 2, 1]),
      tuning: { speed: 5 },
    },
  },
  start({ options }) {
    const level = options.level === 'one' ? 0 : 1;
    return {
      level,
      bat: rect(160, 280, 80, 8),
      ball: { ...rect(196, 270, 8, 8), vx: 0, vy: 0 },
      bricks: wall(level),
      ticks: 0,
    };
  },
  step(state, { input, pressed, tuning, random }) {
    const { bat, ball, bricks } = state;
    state.ticks++;
    if (input.aim) bat.x = input.aim.x - bat.width / 2;
    if (ball.vy === 0 && pressed('aim')) Object.assign(ball, { vx: 2, vy: -tuning.speed });
    ball.x += ball.vx;
    ball.y += ball.vy;
    if (ball.x < 0 || ball.x > 392) ball.vx = Math.abs(ball.vx) * (ball.x < 0 ? 1 : -1);
    const brick = firstOverlap(ball, bricks);
    if (brick || ball.y < 0) ball.vy = tuning.speed;
    if (overlaps(ball, bat)) Object.assign(ball, { vx: random('bounce').between(-4, 4), vy: -tuning.speed });
    removeWhere(bricks, (other) => other === brick);
  },
  status({ bricks, ball, ticks, level }) {
    if (bricks.length === 0) return { score: ticks, outcome: 'won', progress: { cleared: level + 1 } };
    return { score: ticks, outcome: ball.y > 300 ? 'lost' : 'playing' };
  },
  observe: ({ bat, ball }) => [bat.x, ball.x, ball.y],
});
