import {
  colours,
  frameAt,
  palette,
  pow,
  type Random,
  rect,
  roundTo,
  seededRandom,
  sin,
  type Vector,
  wrap,
} from 'oraksil';
import { art, PIXEL } from '../art/index.ts';
import { TREE_KINDS } from '../art/trees.ts';
import { SEASONS } from '../seasons.ts';
import { SCREEN } from '../sizes.ts';
import { layers, type RunnerScreen } from './screen.ts';

/** A season's colours, as characters of the palette. A range has a body, lit faces, lines, and the haze at its foot. */
interface SeasonStyle {
  /** From the top down. */
  readonly sky: string;
  readonly sun: string;
  readonly sunAt: Vector;
  readonly cloud: string;
  readonly crags: string;
  readonly ridges: string;
  readonly hills: string;
  /** Multiplies the trees' colours, to set them back from the path. */
  readonly shade: number;
  /** The colour of the air between the path and all the scenery. */
  readonly air: number;
}

// biome-ignore format: one season to a line
const SEASON_STYLES: readonly SeasonStyle[] = [
  { sky: '21fe', sun: 'p', sunAt: { x: 0.72, y: 170 }, cloud: 'w', crags: '213f', ridges: '3242', hills: 'FGTT', shade: 0xc4bccc, air: 0x404c74 },
  { sky: 'Bbb1', sun: 'w', sunAt: { x: 0.5, y: 120 }, cloud: 'w', crags: '3241', ridges: 'FGT3', hills: 'TFk5', shade: 0x9cb4c0, air: 0x2c5c74 },
  { sky: 'Pmca', sun: 'y', sunAt: { x: 0.3, y: 215 }, cloud: 'f', crags: 'PmUm', ridges: '4P5P', hills: '54k5', shade: 0xb89ca4, air: 0x54386c },
  { sky: 'k54B', sun: 'e', sunAt: { x: 0.78, y: 150 }, cloud: '3', crags: '314B', ridges: '4254', hills: '53k5', shade: 0x7c88b0, air: 0x2c3458 },
];

/** How much of the scenery's own colour the air takes away: in the sky, and then again below the peaks. */
const AIR_ALPHA = { high: 0.18, low: 0.56 };

const colourOf = (ramp: string, index = 0): number => palette[ramp.charAt(index)] ?? colours.ink;

/** One season's scenery, as it is being drawn. */
interface Backdrop {
  readonly screen: RunnerScreen;
  readonly camera: Vector;
  readonly season: number;
  readonly look: SeasonStyle;
  readonly alpha: number;
}

type FarLayer = 'crags' | 'ridges' | 'hills' | 'trees' | 'weather';

/** Calls `draw` for each slot of a layer that is in view, with random numbers that are the same each time. */
function eachSlot(
  { screen, camera }: Backdrop,
  layer: FarLayer,
  spacing: number,
  draw: (n: number, x: number, random: Random) => void,
  slide = 0,
): void {
  const left = camera.x * layers[layer].x - slide;
  for (let n = Math.floor((left - 300) / spacing); n * spacing < left + screen.width + 120; n++) {
    const random = seededRandom(0, layer, n);
    draw(n, slide + roundTo((n + random.between(0, 0.7)) * spacing, PIXEL), random);
  }
}

/** Fades into a colour from `y` down, and fills the rest of the view with it. */
function drawHaze(
  { screen, camera, alpha }: Backdrop,
  layer: FarLayer | 'sky' | 'haze',
  y: number,
  tint: number,
): void {
  const depth = art.haze.height * PIXEL;
  const x = camera.x * layers[layer].x;
  screen.sprite('haze', { x: 0, y }, { repeat: 'x', tint, alpha });
  screen.rect(rect(x - 60, y + depth, screen.width + 120, SCREEN.height + 20 - y - depth), tint, { alpha });
}

function drawSky(backdrop: Backdrop): void {
  const { screen, camera, look, season, alpha } = backdrop;
  screen.layer('sky');
  screen.rect(rect(-20, camera.y - 20, screen.width + 40, screen.height), colourOf(look.sky), { alpha });
  for (const band of [1, 2, 3]) {
    drawHaze(backdrop, 'sky', -100 + band * 104 + camera.y * (0.75 - band * 0.25), colourOf(look.sky, band));
  }
  if (SEASONS[season] === 'winter') screen.sprite('stars', { x: 0, y: camera.y }, { repeat: 'x', alpha });
  const at = { x: screen.width * look.sunAt.x, y: look.sunAt.y + camera.y / 3 };
  for (const [scale, strength] of [
    [2, 0.08],
    [1.45, 0.14],
    [1, 1],
  ] as const) {
    screen.sprite('sun', at, { anchor: 'centre', tint: colourOf(look.sun), scale, alpha: alpha * strength });
  }
  for (let bird = 0; bird < 5; bird++) {
    const position = {
      x: wrap(screen.tick * 0.6, 2000) - 200 + bird * 30,
      y: 150 + Math.abs(bird - 3) * 14 + camera.y / 2,
    };
    const frame = frameAt(screen.tick + bird * 9, 2, 16);
    screen.sprite('bird', position, { frame, tint: colourOf(look.hills), alpha: alpha * 0.7, drift: { x: 0.6, y: 0 } });
  }
}

function drawMist(backdrop: Backdrop, layer: FarLayer, y: number, range: number, strength: number): void {
  const { screen, look, alpha } = backdrop;
  const style = { tint: colourOf(look.cloud), alpha: alpha * strength, drift: { x: -0.15, y: 0 } };
  const draw = (n: number, x: number, random: Random): void =>
    screen.sprite('mist', { x, y: y + roundTo(random.between(0, range), PIXEL) }, { ...style, frame: n });
  eachSlot(backdrop, layer, 380, draw, screen.tick * -0.15);
}

function drawRange(backdrop: Backdrop, name: 'crags' | 'ridges' | 'hills', y: number): void {
  const { screen, look, alpha } = backdrop;
  for (const frame of [0, 1, 2]) {
    screen.sprite(name, { x: 0, y }, { frame, repeat: 'x', tint: colourOf(look[name], frame), alpha });
  }
  drawHaze(backdrop, name, y + ((art[name][0]?.height ?? 0) - art.haze.height) * PIXEL, colourOf(look[name], 3));
}

/** Lowers the contrast of the mountains, so that what can be touched stands out. */
function drawFog(backdrop: Backdrop): void {
  drawHaze({ ...backdrop, alpha: backdrop.alpha * 0.34 }, 'ridges', 180, colourOf(backdrop.look.ridges));
}

function drawWoods(backdrop: Backdrop): void {
  const { screen, look, season, alpha } = backdrop;
  screen.layer('trees');
  eachSlot(backdrop, 'trees', 170, (_, x, random) => {
    const pick = random.next();
    const at = { x, y: 580 + PIXEL * random.int(0, 16) };
    const style = { anchor: 'bottom', tint: look.shade, alpha } as const;
    if (pick < 0.1) screen.sprite('cottage', { x, y: 610 }, style);
    else if (pick < 0.85)
      screen.sprite('trees', at, { ...style, frame: season * TREE_KINDS + random.int(0, TREE_KINDS - 1) });
  });
  for (const frame of [0, 1]) {
    screen.sprite('bank', { x: 0, y: 556 + frame * 4 }, { repeat: 'x', tint: colourOf(look.hills, 1 - frame), alpha });
  }
}

function drawWeather(backdrop: Backdrop): void {
  const { screen, camera, season, alpha } = backdrop;
  const fall = [0.9, 9, 1.3, 1.6][season] ?? 1;
  const wind = -0.8 - fall * 0.3;
  screen.layer('weather');
  const draw = (n: number, x: number, random: Random): void => {
    const y = camera.y + wrap(random.between(0, screen.height) + screen.tick * fall, screen.height);
    const sway = fall > 5 ? 0 : 14 * sin(wrap(screen.tick * 2 + n * 67, 360));
    const frame = season * 2 + (fall > 1.5 ? wrap(n, 2) : frameAt(screen.tick + n * 5, 2, 24));
    screen.sprite(
      'weather',
      { x: x + sway, y },
      { frame, alpha: alpha * (fall > 5 ? 0.3 : 0.45), drift: { x: wind, y: fall } },
    );
  };
  eachSlot(backdrop, 'weather', fall > 1.5 ? 18 : 44, draw, screen.tick * wind);
}

function drawSeason(backdrop: Backdrop): void {
  const { screen, camera, look, alpha } = backdrop;
  drawSky(backdrop);
  screen.layer('crags');
  drawMist(backdrop, 'crags', 50 + camera.y * 0.7, 130 - camera.y * 0.7, 0.5);
  drawRange(backdrop, 'crags', 130);
  screen.layer('ridges');
  drawMist(backdrop, 'ridges', 280, 60, 0.35);
  drawRange(backdrop, 'ridges', 290);
  drawFog(backdrop);
  screen.layer('hills');
  eachSlot(backdrop, 'hills', 34, (_, x, random) => {
    const at = { x, y: 430 + PIXEL * random.int(0, 22) };
    screen.sprite('farPine', at, { tint: colourOf(look.hills), alpha });
  });
  drawRange(backdrop, 'hills', 400);
  drawWoods(backdrop);
  drawWeather(backdrop);
}

/** Veils the scenery, so that only what can be touched is bright. `share` is below 1 while two seasons are mixed. */
function drawAir(backdrop: Backdrop, share: number): void {
  const { screen, camera, look } = backdrop;
  // Two veils with shares that add up to 1 then hide as much as a whole one.
  const alphaOf = (whole: number): number => 1 - pow(1 - whole, share);
  screen.layer('haze');
  const all = rect(-20, camera.y - 20, screen.width + 40, screen.height + 40);
  screen.rect(all, look.air, { alpha: alphaOf(AIR_ALPHA.high) });
  drawHaze({ ...backdrop, alpha: alphaOf(AIR_ALPHA.low) }, 'haze', 110, look.air);
}

/**
 * The sky, mountains, trees and weather of a season, from 0 (spring) to 3. With a `fade` below 1, the season before it
 * still shows through.
 */
export function drawScenery(screen: RunnerScreen, camera: Vector, season = 0, fade = 1): void {
  const [before, present] = [wrap(season - 1, SEASONS.length), season].map((each, index): Backdrop | undefined => {
    const look = SEASON_STYLES[each];
    return look && { screen, camera, season: each, look, alpha: index === 0 ? 1 : fade };
  });
  if (!before || !present) return;
  if (fade < 1) {
    drawSeason(before);
    drawAir(before, 1 - fade);
  }
  if (fade > 0) {
    drawSeason(present);
    drawAir(present, fade);
  }
  screen.layer('haze');
  drawHaze({ ...present, alpha: 1 }, 'haze', 556, colours.ink);
}
