import { compilePatterns, createEmitter, createSwarm, stepSwarm } from 'oraksil/parts';
import { randomFrom } from '../../src/core/random.ts';

/** One emitter at the origin, with the target 100 pixels to its right. */
export function tryPattern(patterns, { capacity = 500, scripted = capacity, ...given } = {}) {
  const compiled = compilePatterns({ tried: patterns });
  const shots = [];
  const trial = {
    swarm: createSwarm({ capacity, scripted, patterns: compiled }),
    emitter: createEmitter(compiled, 'tried', { x: 0, y: 0 }),
    now: 0,
    shots,
    context: {
      target: { x: 100, y: 0 },
      rank: 0.5,
      random: randomFrom(() => 0.25),
      onFire: (angle, speed, look) => shots.push({ tick: trial.now, angle, speed, look }),
      ...given,
    },
    play(ticks = 1) {
      for (let tick = 0; tick < ticks; tick++) {
        trial.now++;
        stepSwarm(trial.swarm, compiled, [trial.emitter], trial.context);
      }
      return trial;
    },
    /** One field of every shot so far, to six decimals. */
    all: (name) => shots.map((shot) => Math.round(shot[name] * 1e6) / 1e6),
  };
  return trial;
}
