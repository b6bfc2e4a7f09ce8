import { colours, frameAt, rect, sin, wrap } from 'oraksil';
import { PIXEL } from '../../art/index.ts';
import { VERGE } from '../../art/verges.ts';
import { drawStreetLamp, ROW_HEIGHT, type Row } from '../../draw/street.ts';
import { DISTRICT_LENGTH, type District, SCREEN } from '../../sizes.ts';
import { besideRoad, ROAD } from '../road.ts';
import type { ArcadeScreen } from './screen.ts';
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

function drawWalker(screen: ArcadeScreen, { y, drift, random }: Row, x: number): void {
  const direction = random.pick([-0.4, 0.4]);
  const at = { x, y: y + 128 + sin(screen.tick * direction + random.int(0, 359)) * 100 };
  screen.sprite('walkers', at, {
    layer: 'lamplight',
    anchor: 'centre',
    frame: 2 * random.int(0, 4) + frameAt(screen.tick, 2, 10),
    drift,
  });
}

function drawNeon(screen: ArcadeScreen, { y, drift, random }: Row, side: number): void {
  const tint = random.pick(NEON);
  const at = { x: besideRoad(side, 50), y: y + random.int(40, 190) };
  screen.sprite('pool', at, { layer: 'lamplight', anchor: 'centre', drift, blend: 'add', tint, alpha: 0.45 });
  screen.layer('overhead');
  screen.sprite('neonSign', at, { anchor: 'centre', drift, tint });
  for (const [line, syllable] of [...random.pick(SIGNS.shops)].entries()) {
    screen.text(
      syllable,
      { x: at.x + 1, y: at.y - 28 + line * 26 },
      { align: 'centre', colour: tint, outline: null, drift },
    );
  }
}

/** What moves or shines beside the road in each district. */
const DECORATIONS: Readonly<Record<District, (screen: ArcadeScreen, row: Row, side: number) => void>> = {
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
    screen.rect(rect(besideRoad(side, 63) - 3, y, 6, ROW_HEIGHT), colours.orange, { ...light, alpha: 0.5 });
    screen.rect(rect(besideRoad(side, 63) - 9, y, 18, ROW_HEIGHT), colours.orange, { ...light, alpha: 0.25 });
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

function drawRoadSign(screen: ArcadeScreen, { index, y, drift }: Row, district: District): void {
  const names: readonly string[] = SIGNS[district];
  const name = index % 11 === 1 && names[Math.floor(index / 11) % names.length];
  if (!name) return;
  screen.layer('overhead');
  screen.sprite('roadSign', { x: besideRoad(1, 8), y: y + 60 }, { drift });
  screen.text(name, { x: besideRoad(1, 57), y: y + 66 }, { align: 'centre', outline: null, drift });
}

/** Where two districts meet, a line of trees hides the seam. Only their shadow crosses the road. */
function drawDistrictBorder(screen: ArcadeScreen, { index, y, drift }: Row): void {
  if (index <= 0 || (index * ROW_HEIGHT) % DISTRICT_LENGTH !== 0) return;
  screen.rect(rect(0, y + ROW_HEIGHT - 20, SCREEN.width, 70), colours.ink, { layer: 'lamplight', alpha: 0.45, drift });
  for (const side of [-1, 1]) {
    for (const fromKerb of [28, 66, 104])
      screen.sprite(
        'trees',
        { x: besideRoad(side, fromKerb), y: y + ROW_HEIGHT + (fromKerb % 3) * 10 },
        { layer: 'overhead', anchor: 'centre', frame: 1, drift },
      );
  }
}

export function drawRoadside(screen: ArcadeScreen, row: Row, district: District): void {
  const { y, drift, tint, random } = row;
  screen.sprite(`${district}Left`, { x: ROAD.x - VERGE.width * PIXEL, y }, { frame: random.int(0, 59), drift, tint });
  screen.sprite(`${district}Right`, { x: besideRoad(1, 0), y }, { frame: random.int(0, 59), drift, tint });
  for (const side of [-1, 1]) DECORATIONS[district](screen, row, side);
  if (district !== 'tunnel') drawStreetLamp(screen, row, besideRoad(row.lampSide, 6));
  drawRoadSign(screen, row, district);
  drawDistrictBorder(screen, row);
}
