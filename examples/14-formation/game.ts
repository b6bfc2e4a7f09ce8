import { colours, defineGame, removeWhere } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art } from 'oraksil/games/shooter/art';
import { createMover, flipMotion, followMotion, type MotionTable, type Mover } from 'oraksil/parts';

// Each row says: go this way, this fast, for this many ticks.
const LEFT: MotionTable = [
  { dx: 0, dy: 1, speed: 3, duration: 70 },
  { dx: 0, dy: 1, speed: 3, turn: -2.5, duration: 144 },
  { dx: 0, dy: 1, speed: 5, duration: 60 },
];
const RIGHT = flipMotion(LEFT, 480);

export const game = defineGame({
  id: 'formation',
  size: { width: 480, height: 360 },
  channels: {},
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({ left: [] as Mover[], right: [] as Mover[] }),
  step({ left, right }, { now }) {
    if (now % 30 === 1) {
      left.push(createMover({ x: 60, y: -40 }));
      right.push(createMover({ x: 420, y: -40 }));
    }
    for (const kite of left) followMotion(kite, LEFT, 'once');
    for (const kite of right) followMotion(kite, RIGHT, 'once');
    for (const kites of [left, right]) removeWhere(kites, (kite) => kite.y > 420);
  },
  status: () => ({ score: 0, outcome: 'playing' }),
});

export const view = defineView(game, {
  art,
  pixelSize: 2,
  background: colours.navy,
  draw(screen, { left, right }) {
    for (const kite of [...left, ...right])
      screen.sprite('rayKite', kite, { anchor: 'centre', angle: kite.heading, frame: screen.tick / 6 });
  },
});
