import { colours, defineGame } from 'oraksil';
import { defineView, type Tune } from 'oraksil/browser';
import { art } from 'oraksil/games/jumper/art';

// A dash holds a note, and a full stop rests.
const tune: Tune = {
  tempo: 120,
  voices: [
    { instrument: 'lead', notes: 'C5 D5 E5 G5 | A5 - G5 . | E5 G5 D5 E5 | C5 - - .' },
    { instrument: 'bass', notes: 'C3 G2 | F2 C3 | C3 G2 | C3 .' },
  ],
};

export const game = defineGame({
  id: 'fireworks',
  size: { width: 480, height: 360 },
  channels: { aim: 'pointer' },
  events: ['burst'],
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({}),
  // The rules only say what happened, and where.
  step(_state, { now, input, pressed, random, emit }) {
    if (input.aim && pressed('aim')) emit('burst', input.aim);
    if (now % 45 === 0) emit('burst', { x: random('sky').int(60, 420), y: random('sky').int(40, 140) });
  },
  status: () => ({ score: 0, outcome: 'playing' }),
});

// The view says how that sounds and looks.
export const view = defineView(game, {
  art,
  pixelSize: 2,
  music: () => tune,
  sounds: { burst: { frequency: 180, wave: 'noise', slide: -120, release: 0.5, volume: 0.3 } },
  effects: {
    burst: { bursts: [{ count: 80, colours: [colours.yellow, colours.pink], life: [40, 70], gravity: 0.04 }] },
  },
  draw(screen) {
    screen.sprite('stars', { x: 0, y: 0 });
    screen.sprite('village', { x: 0, y: 100 });
  },
});
