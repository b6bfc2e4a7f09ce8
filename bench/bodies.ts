import { rect, seededRandom } from 'oraksil';
import {
  type Body,
  type BodyIntent,
  bodyAt,
  type CollisionWorld,
  spatialIndex,
  stepBody,
  textGrid,
} from 'oraksil/parts';
import { atMost, type Figure, noted, quantile } from './figure.ts';

const BODIES = 1000;
const SIDE = 1000;
const TILE = 16;
const FEEL = { gravity: 0.4, jumpSpeed: 7, acceleration: 0.4, friction: -0.15, terminalSpeed: 10, coyoteTicks: 6 };

/** A floor on every sixth row, with gaps and one-way tiles, and hills and walls standing on it. */
function mapText(): string {
  const random = seededRandom(1, 'map');
  const rowOf = (pieces: readonly string[]): string =>
    Array.from({ length: SIDE / 4 }, () => random.pick(pieces)).join('');
  return Array.from({ length: SIDE }, (_, row) => {
    if (row % 6 === 5) return rowOf(['####', '####', '####', '#--#', '#..#']);
    return rowOf(row % 6 === 4 ? ['....', '....', '....', './#\\', '..#.'] : ['....']);
  }).join('\n');
}

/** The median milliseconds of a tick in which every body runs, jumps now and then, and turns at walls. */
function tickMs(step: (body: Body, intent: BodyIntent) => { wall: unknown }, ticks: number): number {
  const random = seededRandom(2, 'bodies');
  const runners = Array.from({ length: BODIES }, () => {
    const feet = { x: random.between(1000, SIDE * TILE - 1000), y: (6 * random.int(0, SIDE / 7) + 3) * TILE };
    return { body: bodyAt(feet, { width: 12, height: 24 }), steer: random.pick([-1, 1]) };
  });
  const times = Array.from({ length: ticks }, (_, tick) => {
    const began = performance.now();
    for (const [index, runner] of runners.entries()) {
      const intent = { steer: runner.steer, jumpPressed: (tick + index) % 90 === 0, jumpHeld: true };
      if (step(runner.body, intent).wall) runner.steer *= -1;
    }
    return performance.now() - began;
  });
  if (runners.filter(({ body }) => body.grounded).length < BODIES / 10) throw new Error('The bodies met no ground.');
  return quantile(times.slice(ticks / 2), 0.5);
}

export function bodyFigures(): Figure[] {
  const tiles = textGrid(mapText(), { '#': 'solid', '-': 'oneWay', '/': 'slopeUp', '\\': 'slopeDown' }, TILE);
  const boxes = Array.from({ length: 10_000 }, (_, n) =>
    rect((n % 60) * 266, (6 * Math.floor(n / 60) + 5) * TILE, 240, TILE),
  );
  const inWorld = (world: CollisionWorld): number => tickMs((body, intent) => stepBody(body, intent, world, FEEL), 600);
  return [
    atMost('1,000 bodies on a 1,000 by 1,000 map, ms a tick', inWorld({ tiles }), 2),
    noted('1,000 bodies among 10,000 indexed solids, ms a tick', inWorld({ solids: spatialIndex(boxes) })),
    noted(
      'the same among a plain list, ms a tick',
      tickMs((body, intent) => stepBody(body, intent, boxes, FEEL), 20),
    ),
  ];
}
