import { clamp, defineGame, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art } from 'oraksil/games/shooter/art';
import * as parts from 'oraksil/parts';
import { aimed, every, nWay, ring, shot, spiral } from 'oraksil/parts';

// Patterns nest. Change a number, and see the same moment again.
const patterns = parts.compilePatterns({
  boss: [
    spiral({ every: 8, turn: 11 }, ring(6, shot({ speed: 2 }))),
    every(70, aimed(nWay(4, 50, shot({ speed: 3, look: 1 })))),
  ],
});

export const game = defineGame({
  id: 'bullets',
  size: { width: 480, height: 600 },
  channels: { move: 'stick' },
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({
    crane: { x: 240, y: 520 },
    gun: parts.createEmitter(patterns, 'boss', { x: 240, y: 170 }),
    bullets: parts.createSwarm({ capacity: 2000, radii: [4, 7], patterns }),
    ticks: 0,
  }),
  step(state, { input, random }) {
    const { crane, gun, bullets } = state;
    crane.x = clamp(crane.x + input.move.x * 4, 0, 480);
    crane.y = clamp(crane.y + input.move.y * 4, 0, 600);
    const context = { target: crane, rank: 0, random: random('bullets'), bounds: rect(-20, -20, 520, 640) };
    parts.stepSwarm(bullets, patterns, [gun], context);
    state.ticks++;
  },
  status: ({ crane, bullets, ticks }) => ({
    score: ticks,
    outcome: parts.findHit(bullets, crane, 3) < 0 ? 'playing' : 'lost',
  }),
});

export const view = defineView(game, {
  art,
  pixelSize: 2,
  draw(screen, { crane, gun, bullets }) {
    screen.sprite('goblin', gun, { anchor: 'centre' });
    screen.sprite('crane', crane, { anchor: 'centre' });
    screen.swarm('bullet', bullets, { frame: bullets.look });
  },
});
