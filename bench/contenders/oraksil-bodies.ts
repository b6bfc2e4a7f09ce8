import { type Body, bodyAt, bodyBox, overlappingPairs, stepBody, textGrid } from 'oraksil/parts';
import { isJumping, LEVEL, levelRows, RUNNER, runnerStarts } from './level.ts';
import type { Entry } from './scene.ts';

const FEEL = { gravity: RUNNER.gravity, jumpSpeed: RUNNER.jumpSpeed };

export const bodies: Entry = (count) => {
  const world = { tiles: textGrid(levelRows().join('\n'), { '#': 'solid' }, LEVEL.tile) };
  const start = (): { body: Body; steer: number }[] =>
    runnerStarts(count).map(({ steer, ...feet }) => ({ body: bodyAt(feet, RUNNER), steer }));
  let runners = start();
  let [tick, jumps, turns, overlaps] = [0, 0, 0, 0];
  return {
    ticks: RUNNER.ticks,
    reset(): void {
      [tick, jumps, turns, overlaps] = [0, 0, 0, 0];
      runners = start();
    },
    tick(): void {
      for (const [index, runner] of runners.entries()) {
        const { body } = runner;
        body.vx = RUNNER.speed * runner.steer;
        const contact = stepBody(body, { steer: 0, jumpPressed: isJumping(tick, index), jumpHeld: true }, world, FEEL);
        if (contact.jumped) jumps++;
        if (contact.wall) {
          runner.steer *= -1;
          turns++;
        }
      }
      overlaps += overlappingPairs(runners.map(({ body }) => bodyBox(body))).length;
      tick++;
    },
    proof: () => [jumps, turns, overlaps],
  };
};
