// Draws the pictures of docs/parts/patterns.md.
import { compose, type Pixels, type Placed, paint, seededRandom } from 'oraksil';
import {
  aimed,
  angled,
  compilePatterns,
  createEmitter,
  createSwarm,
  curve,
  every,
  homing,
  layered,
  nWay,
  orbit,
  type Pattern,
  ring,
  shot,
  spiral,
  split,
  stepSwarm,
  wind,
} from 'oraksil/parts';
import { art } from '../src/games/shooter/art/index.ts';
import { savePng } from './capture/sheets.ts';

const SIDE = 300;
const TARGET = { x: 225, y: 262 };
const dot = shot({ speed: 2 });

/** Each pattern, the tick at which it is drawn, and the height of its gun. */
const PICTURES: Record<string, [pattern: Pattern, ticks: number, y: number]> = {
  aimed: [every(10, aimed(dot)), 100, 40],
  'n-way': [every(16, nWay(5, 70, dot)), 104, 40],
  ring: [every(22, ring(16, dot)), 64, 150],
  spiral: [spiral({ every: 4, turn: 9 }, ring(4, dot)), 76, 150],
  layered: [nWay(3, 60, layered(6, 2, dot)), 54, 40],
  orbit: [every(44, orbit({ count: 10, radius: 28, spin: 3, speed: 2 })), 122, 24],
  split: [every(20, nWay(2, 60, shot({ speed: 3, look: 1, does: split(40, ring(10, shot({ speed: 1 }))) }))), 76, 40],
  homing: [every(6, angled(70, shot({ speed: 3, does: homing(3, 40) }))), 150, 40],
  curve: [every(6, ring(6, shot({ speed: 2, does: curve(1.6, 90) }))), 86, 150],
  wind: [every(7, nWay(3, 70, shot({ speed: 2, does: wind(2, 0, 90) }))), 120, 40],
};

function centred(picture: Pixels | undefined, x = 0, y = 0): Placed[] {
  return picture ? [[picture, Math.round(x - picture.width / 2), Math.round(y - picture.height / 2)]] : [];
}

const backdrop = paint(SIDE, SIDE, (x, y) => (x % 30 === 15 && y % 30 === 15 ? '3' : '5'));

for (const [name, [pattern, ticks, y]] of Object.entries(PICTURES)) {
  const patterns = compilePatterns({ pattern });
  const swarm = createSwarm({ capacity: 999, patterns });
  const gun = createEmitter(patterns, 'pattern', { x: SIDE / 2, y });
  for (let tick = 0; tick < ticks; tick++)
    stepSwarm(swarm, patterns, [gun], { target: TARGET, rank: 0.5, random: seededRandom(1) });
  const bullets = [...swarm.look.subarray(0, swarm.count)].flatMap((look, index) =>
    centred(art.bullet[look], swarm.x[index], swarm.y[index]),
  );
  const target = name === 'aimed' || name === 'homing' ? centred(art.crane[1], TARGET.x, TARGET.y) : [];
  savePng(
    `docs/pictures/pattern-${name}.png`,
    compose(backdrop, [[backdrop, 0, 0], ...centred(art.turret[2], gun.x, gun.y), ...target, ...bullets]),
  );
}
