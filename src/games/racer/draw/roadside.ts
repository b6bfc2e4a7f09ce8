import { colours, frameAt, rect, sin, wrap } from 'oraksil';
import { PIXEL } from '../art/index.ts';
import { VERGE } from '../art/verges.ts';
import { besideRoad, DISTRICT_LENGTH, type District, ROAD, SCREEN } from '../road.ts';
import { type Row, TILE } from './rows.ts';
import type { RacerScreen } from './screen.ts';
import { NEON, SIGNS } from './signs.ts';

const RAINBOW = [
  colours.red,
  colours.orange,
  colours.yellow,
  colours.lime,
  colours.cyan,
  colours.blue,
  colours.magenta,
];

export function drawStreetLamp(screen: RacerScreen, { y, drift }: Row, side: number, x: number): void {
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

export function drawRoadside(screen: RacerScreen, row: Row): void {
  const { index, y, district, drift, tint, random } = row;
  screen.sprite(`${district}Left`, { x: ROAD.x - VERGE.width * PIXEL, y }, { frame: random.int(0, 59), drift, tint });
  screen.sprite(`${district}Right`, { x: besideRoad(1, 0), y }, { frame: random.int(0, 59), drift, tint });
  for (const side of [-1, 1]) LIFE[district](screen, row, side);
  const side = index % 2 === 0 ? -1 : 1;
  if (district !== 'tunnel') drawStreetLamp(screen, row, side, besideRoad(side, 6));
  drawRoadSign(screen, row);
  drawThreshold(screen, row);
}
