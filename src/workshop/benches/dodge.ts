import {
  centreOf,
  clamp,
  colours,
  defineGame,
  inflate,
  mirror,
  normalise,
  outline,
  pixels,
  rect,
  tuned,
} from 'oraksil';
import { defineText, defineView, type View } from 'oraksil/browser';
import { compilePatterns, createEmitter, createSwarm, findHit, readBulletML, removeBullet } from 'oraksil/parts';
import { stepAndCountWork } from '../../parts/shooting/emitter.ts';

/** The screen that most BulletML is written for. */
const FIELD = rect(0, 0, 480, 640);
const BOUNDS = inflate(FIELD, 240);
const GUN_POSITION = { x: centreOf(FIELD).x, y: 120 };
const SHIP_RADIUS = 2;
/** A pattern that has fired nothing for this long, and left no bullet, starts again. */
const IDLE_TICKS = 90;
export const DEFAULT_RANK = 0.5;

// Work is counted in commands, of which ten thousand take up to a millisecond.
/** What a pattern may do in each tick, on average, and how far it may get ahead of that. Then the run is lost. */
const WORK_PER_TICK = 10_000;
const MOST_BACKLOG = 600_000;
/** A rewind or a change of rank plays the whole run again at once, so a run ends in a draw after this much work. */
const MOST_WORK = 10_000_000;
/** A rewind also keeps copies of the scripts' memory, so in each tick this many of its cells count as a command. */
const CELLS_PER_COMMAND = 1000;

const art = {
  ship: outline(mirror(pixels('....w ...1w ...1i ..21i b.211 b2111 b2.31 ...o.'), 'odd')),
  gun: outline(mirror(pixels('.33322 344332 3mm432 3mp432 .34432 ..3442 ....32'))),
  bullet: outline(pixels('.pp. pwwp pwwp .pp.'), 'R'),
};

/** A small game in which one BulletML pattern is dodged. A bad pattern throws a `GameError`. */
export function dodging(xml: string): View {
  const patterns = compilePatterns({ file: readBulletML(xml) });
  const game = defineGame({
    id: 'dodge',
    size: { width: FIELD.width, height: FIELD.height },
    channels: { move: 'stick' },
    events: ['hit'],
    modes: { arcade: { revision: 1, tuning: { speed: 3.5, rank: tuned(DEFAULT_RANK, 0, 1) } } },
    start: () => ({
      ship: { x: 200, y: 560 },
      gun: createEmitter(patterns, 'file', GUN_POSITION),
      bullets: createSwarm({ capacity: 4000, radii: [4], patterns }),
      idleTicks: 0,
      hits: 0,
      work: 0,
      backlog: 0,
    }),
    step(state, { input, tuning, random, emit }) {
      const { ship, bullets } = state;
      const direction = normalise(input.move);
      ship.x = clamp(ship.x + direction.x * tuning.speed, 0, FIELD.width);
      ship.y = clamp(ship.y + direction.y * tuning.speed, 0, FIELD.height);
      const commands = stepAndCountWork(bullets, patterns, [state.gun], {
        target: ship,
        rank: tuning.rank,
        random: random('pattern'),
        bounds: BOUNDS,
      });
      const work = commands + Math.ceil((bullets.scripts.memory.length + state.gun.memory.length) / CELLS_PER_COMMAND);
      state.work += work;
      state.backlog = Math.max(state.backlog + work - WORK_PER_TICK, 0);
      state.idleTicks = bullets.count > 0 ? 0 : state.idleTicks + 1;
      if (state.idleTicks === IDLE_TICKS && bullets.fired > 0)
        state.gun = createEmitter(patterns, 'file', GUN_POSITION);
      const hit = findHit(bullets, ship, SHIP_RADIUS);
      if (hit < 0) return;
      removeBullet(bullets, hit);
      state.hits++;
      emit('hit', ship);
    },
    status({ hits, work, backlog }) {
      if (backlog > MOST_BACKLOG) return { score: hits, outcome: 'lost' };
      return { score: hits, outcome: work > MOST_WORK ? 'drawn' : 'playing' };
    },
  });
  return defineView(game, {
    art,
    pixelSize: 2,
    background: colours.night,
    text: defineText({ en: { bullets: 'Bullets', hits: 'Hits' }, ko: { bullets: '탄', hits: '피격' } }),
    controls: { touch: { steer: { drag: 3.5 } } },
    sounds: { hit: { frequency: 220, wave: 'saw', slide: -600 } },
    effects: { hit: { ring: { radius: 40, colour: colours.red }, shake: 4 } },
    draw(screen, { ship, gun, bullets, hits }) {
      screen.sprite('gun', gun, { anchor: 'centre', scale: 2 });
      screen.sprite('ship', ship, { anchor: 'centre' });
      screen.swarm('bullet', bullets);
      screen.text(
        `${screen.words.bullets} ${bullets.count}   ${screen.words.hits} ${hits}`,
        { x: 10, y: 6 },
        { layer: 'hud' },
      );
    },
  });
}
