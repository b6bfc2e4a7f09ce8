import { colours, frameAt, type Random, rect, seededRandom, sin, type Vector, wrap } from 'oraksil';
import { PIXEL } from '../art/cars.ts';
import { VERGE } from '../art/verges.ts';
import {
  DISTRICT_LENGTH,
  type District,
  districtOf,
  LANE_WIDTH,
  LANES,
  ROAD,
  SCREEN,
  stageAt,
  TAXI_Y,
} from '../road.ts';
import type { State } from '../state.ts';
import { daylightAt } from './daylight.ts';
import type { RacerScreen } from './screen.ts';
import { SIGNS } from './signs.ts';

const TILE = VERGE.height * PIXEL;
const NEON = [colours.neon, colours.cyan, colours.yellow, colours.lime, colours.pink];
const RAINBOW = [
  colours.red,
  colours.orange,
  colours.yellow,
  colours.lime,
  colours.cyan,
  colours.blue,
  colours.magenta,
];
/** The river lies below the road, so it goes by at this share of the speed. */
const RIVER_DEPTH = 0.4;

/** One tile's worth of the roadside, as it is being drawn. */
interface Row {
  readonly index: number;
  readonly y: number;
  readonly district: District;
  readonly drift: Vector;
  readonly tint: number;
  /** The same draws each time that this row is drawn. */
  readonly random: Random;
}

function rowsOnScreen({ odometer, taxi }: State): Row[] {
  const first = Math.floor((odometer + TAXI_Y - SCREEN.height) / TILE) - 1;
  return Array.from({ length: 6 }, (_, count) => {
    const index = first + count;
    return {
      index,
      y: TAXI_Y + odometer - (index + 1) * TILE,
      district: districtOf(stageAt(index * TILE)),
      drift: { x: 0, y: taxi.speed },
      tint: daylightAt(index * TILE),
      random: seededRandom(0, 'roadside', index),
    };
  });
}

/** The x that is so far out from the left kerb, for `side` -1, or from the right kerb, for 1. */
export function besideRoad(side: number, fromKerb: number): number {
  return side < 0 ? ROAD.x - fromKerb : ROAD.x + ROAD.width + fromKerb;
}

function drawRiver(screen: RacerScreen, { odometer, taxi }: State): void {
  const drift = { x: 0, y: taxi.speed * RIVER_DEPTH };
  const flowed = odometer * RIVER_DEPTH;
  const tint = daylightAt(odometer);
  screen.layer('river');
  screen.sprite(
    'water',
    { x: 0, y: flowed % 128 },
    { repeat: 'both', frame: frameAt(screen.tick, 2, 24), drift, tint },
  );
  for (let index = 0; index < 12; index++) {
    const at = {
      x: index % 2 ? 530 - ((index * 13) % 40) : 14 + ((index * 7) % 36),
      y: wrap(flowed + index * 173, 1000) - 100,
    };
    const frame = frameAt(screen.tick, 3, 9) + index;
    screen.sprite('reflection', at, {
      anchor: 'centre',
      frame,
      drift,
      blend: 'add',
      alpha: 0.35,
      tint: NEON[index % NEON.length],
    });
  }
  for (const [index, x] of [26, 528, 36, 520].entries()) {
    const at = { x, y: wrap(flowed + index * 610, 2100) - 100 };
    if (index < 2)
      screen.sprite('pool', at, { anchor: 'centre', drift, blend: 'add', alpha: 0.3, tint: colours.amber });
    screen.sprite(index < 2 ? 'cruiser' : 'duckBoat', at, {
      anchor: 'centre',
      drift,
      angle: sin(screen.tick * 2 + x) * 4,
    });
  }
}

function drawLanes(screen: RacerScreen, row: Row, left: number, lanes: number): void {
  const { index, y, district, drift, tint } = row;
  screen.layer('ground');
  for (let lane = 0; lane < lanes; lane++) {
    const x = left + lane * LANE_WIDTH;
    screen.sprite('asphalt', { x, y }, { frame: index + lane, drift, tint });
    if (lane > 0) screen.sprite('laneLine', { x: x - 2, y }, { drift, tint, alpha: 0.8 });
    const paint = { drift, tint, alpha: 0.4 };
    if (district === 'downtown' && index % 9 === 0) screen.sprite('crossing', { x, y: y + 130 }, paint);
    else if (district === 'bridge' && index % 3 === 0) screen.sprite('joint', { x, y }, { drift, tint });
    else if (index % 14 === 5) screen.sprite('arrow', { x: x + 22, y: y + 100 }, paint);
  }
  for (const x of [left + 4, left + lanes * LANE_WIDTH - 8])
    screen.sprite('solidLine', { x, y }, { drift, tint: colours.amber, alpha: 0.7 });
  if (index % 14 === 12) {
    for (const [place, syllable] of [...SIGNS.roadPaint].entries()) {
      const at = { x: left + (lanes / 2 + place - 1) * LANE_WIDTH, y: y + 80 };
      screen.text(syllable, at, { scale: 4, align: 'centre', outline: null, alpha: 0.25, drift });
    }
  }
}

function drawStreetLamp(screen: RacerScreen, { y, drift }: Row, side: number, x: number): void {
  const light = { anchor: 'centre', drift, blend: 'add', tint: colours.amber } as const;
  screen.sprite('pool', { x: x - side * 24, y: y + 20 }, { ...light, layer: 'lamplight', alpha: 0.42, scale: 1.5 });
  screen.layer('overhead');
  screen.sprite('lamp', { x, y }, { anchor: 'centre', flipX: side > 0, drift });
  screen.sprite('glow', { x: x - side * 12, y }, { ...light, alpha: 0.9 });
}

function drawWalker(screen: RacerScreen, { y, drift, random }: Row, x: number): void {
  const way = random.pick([-0.4, 0.4]);
  const at = { x, y: y + 128 + sin(screen.tick * way + random.int(0, 359)) * 100 };
  screen.sprite('walkers', at, {
    layer: 'lamplight',
    anchor: 'centre',
    frame: 2 * random.int(0, 4) + frameAt(screen.tick, 2, 10),
    drift,
  });
}

function drawNeon(screen: RacerScreen, { y, drift, random }: Row, side: number): void {
  const tint = random.pick(NEON);
  const at = { x: besideRoad(side, 50), y: y + random.int(40, 190) };
  screen.sprite('pool', at, { layer: 'lamplight', anchor: 'centre', drift, blend: 'add', tint, alpha: 0.45 });
  screen.layer('overhead');
  screen.sprite('neonSign', at, { anchor: 'centre', drift, tint });
  for (const [place, syllable] of [...random.pick(SIGNS.shops)].entries()) {
    screen.text(
      syllable,
      { x: at.x + 1, y: at.y - 28 + place * 26 },
      { align: 'centre', colour: tint, outline: null, drift },
    );
  }
}

/** What moves or shines beside the road in each district. */
const LIFE: Readonly<Record<District, (screen: RacerScreen, row: Row, side: number) => void>> = {
  riverside(screen, row, side): void {
    drawWalker(screen, row, besideRoad(side, side < 0 ? 16 : 40));
  },
  bridge(screen, { index, y, drift }, side): void {
    if (wrap(index, 16) >= 10) return;
    for (let jet = 0; jet < 4; jet++) {
      const at = { x: besideRoad(side, 84), y: y + jet * 64 };
      const frame = frameAt(screen.tick, 2, 5) + jet;
      const tint = RAINBOW[wrap(Math.floor((index * 4 - jet) / 2), RAINBOW.length)];
      screen.sprite('jet', at, {
        layer: 'river',
        anchor: 'centre',
        frame,
        flipX: side < 0,
        drift,
        blend: 'add',
        tint,
        alpha: 0.8,
      });
    }
  },
  tunnel(screen, { y, drift }, side): void {
    const light = { layer: 'lamplight', drift, blend: 'add' } as const;
    screen.rect(rect(besideRoad(side, 63) - 3, y, 6, TILE), colours.orange, { ...light, alpha: 0.5 });
    screen.rect(rect(besideRoad(side, 63) - 9, y, 18, TILE), colours.orange, { ...light, alpha: 0.25 });
    screen.sprite(
      'pool',
      { x: besideRoad(side, 0), y: y + 128 + side * 64 },
      { ...light, anchor: 'centre', tint: colours.amber, scale: 1.5, alpha: 0.22 },
    );
  },
  downtown(screen, row, side): void {
    for (const fromKerb of [14, 30]) drawWalker(screen, row, besideRoad(side, fromKerb));
    drawNeon(screen, row, side);
  },
};

function drawRoadSign(screen: RacerScreen, { index, y, district, drift }: Row): void {
  const names: readonly string[] = SIGNS[district];
  const name = index % 11 === 1 && names[Math.floor(index / 11) % names.length];
  if (!name) return;
  screen.layer('overhead');
  screen.sprite('roadSign', { x: besideRoad(1, 8), y: y + 60 }, { drift });
  screen.text(name, { x: besideRoad(1, 57), y: y + 66 }, { align: 'centre', outline: null, drift });
}

/** Where two districts meet, a line of trees hides the seam. Only their shadow crosses the road. */
function drawThreshold(screen: RacerScreen, { index, y, drift }: Row): void {
  if (index <= 0 || (index * TILE) % DISTRICT_LENGTH !== 0) return;
  screen.rect(rect(0, y + TILE - 20, SCREEN.width, 70), colours.ink, { layer: 'lamplight', alpha: 0.45, drift });
  for (const side of [-1, 1]) {
    for (const fromKerb of [28, 66, 104])
      screen.sprite(
        'trees',
        { x: besideRoad(side, fromKerb), y: y + TILE + (fromKerb % 3) * 10 },
        { layer: 'overhead', anchor: 'centre', frame: 1, drift },
      );
  }
}

function drawGulls(screen: RacerScreen): void {
  for (const [index, x] of [30, 58, 500].entries()) {
    const at = { x: x + sin(screen.tick + index * 100) * 16, y: wrap(screen.tick * 2 + index * 40 + x, 1500) - 50 };
    screen.sprite('gull', at, {
      layer: 'overhead',
      anchor: 'centre',
      frame: frameAt(screen.tick + index * 5, 2, 14),
      drift: { x: 0, y: 2 },
    });
  }
}

export function drawCity(screen: RacerScreen, state: State): void {
  const rows = rowsOnScreen(state);
  if (rows.some(({ district }) => district === 'riverside' || district === 'bridge')) drawRiver(screen, state);
  for (const row of rows) {
    const { index, y, district, drift, tint, random } = row;
    drawLanes(screen, row, ROAD.x, LANES);
    screen.sprite(`${district}Left`, { x: ROAD.x - VERGE.width * PIXEL, y }, { frame: random.int(0, 59), drift, tint });
    screen.sprite(`${district}Right`, { x: besideRoad(1, 0), y }, { frame: random.int(0, 59), drift, tint });
    for (const side of [-1, 1]) LIFE[district](screen, row, side);
    const side = index % 2 === 0 ? -1 : 1;
    if (district !== 'tunnel') drawStreetLamp(screen, row, side, besideRoad(side, 6));
    drawRoadSign(screen, row);
    drawThreshold(screen, row);
  }
  if (state.stage % 4 === 1 || state.stage % 4 === 2) drawGulls(screen);
}

/** Classic's road fills the screen, so its trees and lamps lean in from beyond the edges. */
export function drawBoulevard(screen: RacerScreen, state: State): void {
  for (const row of rowsOnScreen(state)) {
    const { index, y, drift, tint, random } = row;
    drawLanes(screen, { ...row, district: 'downtown', tint: daylightAt(DISTRICT_LENGTH) }, -13, 9);
    for (const side of [-1, 1]) {
      const edge = side < 0 ? 0 : SCREEN.width;
      for (let tree = 0; tree < 4; tree++) {
        const at = { x: edge + side * random.int(0, 12), y: y + 40 + tree * 58 };
        screen.sprite('trees', at, {
          layer: 'overhead',
          anchor: 'centre',
          frame: Math.floor(index / 5) + Number(random.chance(0.2)),
          drift,
          tint,
        });
      }
      if ((index % 2 === 0) === side < 0) drawStreetLamp(screen, row, side, edge - side * 16);
    }
  }
}
