import { defineGame, Run, type Vector } from 'oraksil';
import {
  addBullet,
  type Circle,
  compilePatterns,
  createEmitter,
  createSwarm,
  findHit,
  moveSwarm,
  readBulletML,
  type Swarm,
  stepSwarm,
} from 'oraksil/parts';
import {
  BOUNDS,
  BULLET_RADIUS,
  type Contender,
  ENEMIES,
  ENEMY_RADIUS,
  type Entry,
  FIELD,
  movers,
  PLAYER,
  SHOTS,
  touches,
} from './scene.ts';

export const BASE = {
  id: 'bench',
  size: FIELD,
  channels: {},
  modes: { arcade: { revision: 1, tuning: {} } },
  status: () => ({ score: 0, outcome: 'playing' as const }),
};

function swarmOf(count: number): Swarm {
  const swarm = createSwarm({ capacity: count, radii: [BULLET_RADIUS] });
  const { x, y, vx, vy } = movers(count);
  for (const index of x.keys())
    addBullet(swarm, { x: x[index] ?? 0, y: y[index] ?? 0 }, { x: vx[index] ?? 0, y: vy[index] ?? 0 });
  return swarm;
}

/** `findHit` tests a bullet's whole move. The others test only where it ends, so just those hits are counted. */
function countHits(swarm: Swarm, centre: Vector, radius: number): number {
  let hits = 0;
  for (let hit = findHit(swarm, centre, radius); hit >= 0; hit = findHit(swarm, centre, radius, hit + 1)) {
    if (touches((swarm.x[hit] as number) - centre.x, (swarm.y[hit] as number) - centre.y, radius + BULLET_RADIUS))
      hits++;
  }
  return hits;
}

function stepping(count: number, watch?: Circle): Contender {
  const game = defineGame({
    ...BASE,
    start: () => ({ bullets: swarmOf(count), shots: swarmOf(SHOTS), hits: 0 }),
    step(state) {
      moveSwarm(state.bullets, BOUNDS, watch);
      moveSwarm(state.shots, BOUNDS);
      state.hits += countHits(state.bullets, PLAYER, PLAYER.radius);
      for (const enemy of ENEMIES) state.hits += countHits(state.shots, enemy, ENEMY_RADIUS);
    },
  });
  const run = new Run(game);
  return {
    reset: () => run.seek(0),
    tick: () => run.step(),
    proof: () => [run.state.hits, run.state.bullets.x.reduce((sum, x) => sum + x)],
  };
}

export const step: Entry = (count) => stepping(count, PLAYER);
export const unwatched: Entry = (count) => stepping(count);

/** Every bullet is always turning and changing speed, and runs new commands every tenth tick. */
export const bulletml: Entry = (count) => {
  const weave = `<repeat><times>9999</times><action>
    <changeDirection><direction type="relative">$rand * 120 - 60</direction><term>10</term></changeDirection>
    <changeSpeed><speed>0.5 + $rand</speed><term>10</term></changeSpeed><wait>10</wait></action></repeat>`;
  const fire = `<fire><direction type="sequence">7</direction><bullet><action>${weave}</action></bullet></fire>`;
  const patterns = compilePatterns({
    cloud: readBulletML(
      `<bulletml><action label="top"><repeat><times>${count}</times><action>${fire}</action></repeat></action></bulletml>`,
    ),
  });
  const game = defineGame({
    ...BASE,
    start: () => ({
      bullets: createSwarm({ capacity: count, radii: [BULLET_RADIUS], patterns }),
      guns: [createEmitter(patterns, 'cloud', { x: 400, y: 100 })],
      hits: 0,
    }),
    step(state, { random }) {
      stepSwarm(state.bullets, patterns, state.guns, {
        target: PLAYER,
        rank: 0.5,
        random: random('bullets'),
        bounds: BOUNDS,
        watch: PLAYER,
      });
      state.hits += countHits(state.bullets, PLAYER, PLAYER.radius);
    },
  });
  const run = new Run(game);
  run.step();
  const fired = run.snapshot();
  return { reset: () => run.restore(fired), tick: () => run.step(), proof: () => [run.state.bullets.count] };
};
