import { colours, defineBot, defineGame, overlaps, pixels, type Rect, rect, removeWhere } from 'oraksil';
import { defineText, defineView } from 'oraksil/browser';

/** The smallest whole game: rules, a bot and a view. */
export const catcher = defineGame({
  id: 'catcher',
  size: { width: 480, height: 600 },
  channels: { left: 'button', right: 'button' },
  events: ['caught', 'missed'],
  modes: { arcade: { revision: 1, tuning: { speed: 6, fall: 3 } } },
  start: () => ({ basket: rect(200, 560, 80, 20), apples: [] as Rect[], score: 0, misses: 0 }),
  step(state, { now, input, tuning, random, emit }) {
    state.basket.x += (Number(input.right) - Number(input.left)) * tuning.speed;
    if (now % 90 === 1) state.apples.push(rect(random('apples').int(0, 460), -20, 20, 20));
    removeWhere(state.apples, (apple) => {
      apple.y += tuning.fall;
      const isCaught = overlaps(apple, state.basket);
      if (!isCaught && apple.y < 600) return false;
      emit(isCaught ? 'caught' : 'missed', apple, 1);
      state[isCaught ? 'score' : 'misses']++;
      return true;
    });
  },
  status: (state) => ({ score: state.score, outcome: state.misses < 3 ? 'playing' : 'lost' }),
  observe: (state) => [state.basket.x],
});

export const bot = defineBot(catcher, {
  see: ({ basket, apples }) => ({ gap: (apples[0]?.x ?? 230) - basket.x - 30 }),
  begin: () => ({ decide: ({ gap }) => ({ left: gap < -20, right: gap > 20 }) }),
  goals: { arcade: { name: 'five apples', within: 1200, reached: (state) => state.score >= 5 } },
});

export const view = defineView(catcher, {
  art: { basket: pixels('s..s dssd'), apple: pixels('.g. rpr rrR') },
  pixelSize: 6,
  text: defineText({ en: { title: 'Catcher', score: 'Apples' }, ko: { title: '사과 받기', score: '사과' } }),
  sounds: { caught: { frequency: 660 } },
  effects: {
    caught: { bursts: [{ count: 8 }], ring: { radius: 40, colour: colours.lime }, label: (value) => `+${value}` },
  },
  bot,
  draw(screen, state) {
    screen.sprite('basket', state.basket, { size: state.basket });
    for (const apple of state.apples) screen.sprite('apple', apple);
    screen.text(`${screen.words.score} ${state.score}`, { x: 10, y: 10 }, { layer: 'hud' });
  },
});
