import { centredAt, clamp, defineGame, heading, overlaps, rect } from 'oraksil';

const WINNING_POINTS = 3;
const LONGEST_MATCH = 3600;

function serve(random) {
  return {
    ...centredAt({ x: 200, y: 150 }, { width: 8, height: 8 }),
    velocity: heading(random.pick([0, 180]) + random.between(-40, 40), 5),
  };
}

/** Two players on sticks. A match has a winner, or is drawn. */
export const pong = defineGame({
  id: 'pong',
  size: { width: 400, height: 300 },
  players: 2,
  channels: { move: 'stick' },
  events: ['point'],
  modes: { versus: { revision: 1, tuning: { paddleSpeed: 4 } } },
  start: ({ random }) => ({
    paddles: [rect(10, 120, 8, 60), rect(382, 120, 8, 60)],
    ball: serve(random('serve')),
    points: [0, 0],
    ticks: 0,
  }),
  step(state, { inputs, tuning, random, emit }) {
    const { ball } = state;
    state.ticks++;
    ball.x += ball.velocity.x;
    ball.y += ball.velocity.y;
    if (ball.y < 0 || ball.y > 292) ball.velocity.y *= -1;
    state.paddles.forEach((paddle, player) => {
      paddle.y = clamp(paddle.y + inputs[player].move.y * tuning.paddleSpeed, 0, 240);
      if (overlaps(ball, paddle)) ball.velocity.x = Math.abs(ball.velocity.x) * (player === 0 ? 1 : -1);
    });
    if (ball.x > -8 && ball.x < 400) return;
    state.points[ball.x < 0 ? 1 : 0]++;
    emit('point', ball);
    state.ball = serve(random('serve'));
  },
  status({ points, ticks }) {
    const score = Math.max(...points);
    if (score < WINNING_POINTS && ticks < LONGEST_MATCH) return { score, outcome: 'playing' };
    return points[0] === points[1]
      ? { score, outcome: 'drawn' }
      : { score, outcome: 'won', winner: points.indexOf(score) };
  },
  observe: ({ paddles }) => paddles.map((paddle) => paddle.y),
});
