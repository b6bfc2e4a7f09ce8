import { clamp, colours, frameAt, lerp, type Random, roundTo, seededRandom, sin, wrap } from 'oraksil';
import { art, PIXEL } from '../art/index.ts';
import { SKY_HEIGHT } from '../art/sky.ts';
import { CLOUDS_FROM, SCREEN, SECTION_HEIGHT, SPACE_FROM, START_CAMERA_Y } from '../sizes.ts';
import { type JumperScreen, layers } from './screen.ts';

/** The colour at the top of the sky picture, for the background above it. */
export const SPACE_COLOUR = 0x110d1d;

/** The Moon in the background. */
interface FarMoon {
  /** The section that it belongs to. Planets appear a little above it. */
  readonly section: number;
  /** From 0, the smallest picture, to 1, the largest. */
  readonly size: number;
  readonly alpha: number;
}

/** Darkens the sunset, so that the platforms stand out. */
const DUSK = 0x9890b4;

const MOONLIGHT = [0xb8a48c, 0x948c90, 0x74749c, 0x646a98];

type BackgroundLayer = 'sky' | 'far' | 'middle' | 'near';

/** The y on a layer that is at a y of the screen when the climb begins. */
const atStart = (layer: BackgroundLayer, y: number): number => y + START_CAMERA_Y * layers[layer];

/**
 * Calls `draw` for each row of a layer that is in view, with the section that the rabbit is in when that row is
 * mid-screen, and random numbers that are the same each time.
 */
function eachRow(
  screen: JumperScreen,
  cameraY: number,
  layer: BackgroundLayer,
  spacing: number,
  draw: (row: number, y: number, section: number, random: Random) => void,
): void {
  screen.layer(layer);
  const top = cameraY * layers[layer];
  for (let row = Math.floor(-(top + SCREEN.height + 120) / spacing); row * spacing < 120 - top; row++) {
    const y = -row * spacing;
    draw(row, y, (SCREEN.height / 2 - y) / layers[layer] / SECTION_HEIGHT, seededRandom(spacing, layer, row));
  }
}

function drawSky(screen: JumperScreen, cameraY: number): void {
  const section = -cameraY / SECTION_HEIGHT;
  screen.sprite(
    'sky',
    { x: 0, y: atStart('sky', SCREEN.height - SKY_HEIGHT * PIXEL) },
    { layer: 'sky', repeat: 'x', tint: DUSK },
  );
  screen.layer('stars');
  const space = clamp((section - SPACE_FROM + 3) / 6, 0, 1);
  if (space > 0) screen.sprite('galaxy', { x: 0, y: 0 }, { repeat: 'y', alpha: space * 0.55 });
  for (const frame of [0, 1]) {
    const twinkle = 0.8 + 0.2 * sin(screen.tick * 2 + frame * 180);
    screen.sprite('stars', { x: 0, y: 0 }, { frame, repeat: 'y', alpha: clamp(section / 9, 0.2, 1) * twinkle });
  }

  const shot = screen.tick % 300;
  if (section > CLOUDS_FROM && shot < 24) {
    const start = seededRandom(0, 'shooting star', Math.floor(screen.tick / 300)).between(120, 580);
    const head = { x: start - shot * 10, y: 60 + shot * 5 };
    const look = { layer: 'moon', alpha: 0.6 - shot / 40, drift: { x: -10, y: 5 } } as const;
    screen.line(head, { x: head.x + 44, y: head.y - 22 }, colours.silver, look);
  }
}

function drawFarMoon(screen: JumperScreen, { size, alpha }: FarMoon): void {
  if (alpha === 0) return;
  const frame = Math.round(size * (art.moon.length - 1));
  const at = { x: roundTo(lerp(360, 300, size), PIXEL), y: roundTo(lerp(124, 176, size), PIXEL) };
  const radius = (art.moon[frame]?.width ?? 0) * (PIXEL / 2);
  screen.layer('moon');
  for (const halo of [1.5, 1.22]) screen.circle(at, radius * halo, colours.cream, { alpha: 0.07 * alpha });
  // A bright Moon behind a white rabbit would hide it, so it dims as it grows.
  screen.sprite('moon', at, {
    frame,
    anchor: 'centre',
    alpha,
    tint: MOONLIGHT[Math.floor(size * 3.99)] ?? colours.white,
  });
}

function drawTown(screen: JumperScreen, cameraY: number): void {
  if (-cameraY > (CLOUDS_FROM + 2) * SECTION_HEIGHT) return;
  screen.sprite('mountains', { x: 0, y: atStart('far', 290) }, { layer: 'far', tint: DUSK });
  screen.sprite('pagoda', { x: -40, y: atStart('middle', -190) }, { layer: 'middle', tint: 0xc8c0dc });
  screen.sprite('village', { x: 0, y: atStart('middle', 376) }, { layer: 'middle' });
}

function drawClouds(screen: JumperScreen, cameraY: number, layer: 'far' | 'middle' | 'near'): void {
  const size = ['far', 'middle', 'near'].indexOf(layer);
  const speed = 0.06 + size * 0.07;
  eachRow(screen, cameraY, layer, 96 + size * 50, (row, y, section, random) => {
    const [lowest, highest] =
      [
        [-0.5, SPACE_FROM - 3],
        [3, SPACE_FROM - 1],
        [CLOUDS_FROM, SPACE_FROM],
      ][size] ?? [];
    if (section < (lowest ?? 0) + 1.5 || section > (highest ?? 0)) return;
    const x = wrap(random.between(0, 800) + screen.tick * speed, 800) - 310;
    const frame = size + (section > CLOUDS_FROM + 1 ? 3 : 0);
    screen.sprite(
      'cloudBanks',
      { x, y },
      { frame, flipX: row % 2 === 0, alpha: 0.55 + size * 0.12, drift: { x: speed, y: 0 } },
    );
  });
}

/** Lanterns over the town, kites and cranes among the clouds, and planets in space. */
function drawFlyingObjects(screen: JumperScreen, cameraY: number, moon: FarMoon): void {
  const { tick } = screen;
  eachRow(screen, cameraY, 'far', 620, (row, y, section, random) => {
    if (section < moon.section + 4) return;
    screen.sprite(
      row % 3 === 1 ? 'earth' : 'planet',
      { x: random.between(20, 340), y },
      { tint: row % 3 === 2 ? 0x606c9c : 0x747488, flipY: row % 3 === 2 },
    );
  });
  eachRow(screen, cameraY, 'middle', 64, (row, y, section, random) => {
    const x = random.between(0, SCREEN.width);
    if (section < CLOUDS_FROM + 2) {
      const at = { x: x + 8 * sin(tick + row * 70), y: y + 20 * sin(tick * 0.4 + row * 130) };
      // They are faint and have no glow, so that none is taken for a meteor.
      screen.sprite('skyLantern', at, { anchor: 'centre', alpha: 0.45 });
    } else if (section < SPACE_FROM - 1 && row % 7 === 0) {
      for (const slot of [-2, -1, 0, 1, 2]) {
        const at = { x: wrap(x + tick * 0.5, 700) - 60 - Math.abs(slot) * 26, y: y + slot * 13 };
        screen.sprite('crane', at, { frame: frameAt(tick + slot * 7, 2, 22), alpha: 0.6, drift: { x: 0.5, y: 0 } });
      }
    } else if (section < SPACE_FROM - 4 && row % 7 === 3) {
      screen.sprite('kite', { x: x + 10 * sin(tick), y: y + 6 * sin(tick * 1.7) }, { alpha: 0.6 });
    }
  });
}

export function drawScenery(screen: JumperScreen, cameraY: number, moon: FarMoon): void {
  drawSky(screen, cameraY);
  drawFarMoon(screen, moon);
  drawClouds(screen, cameraY, 'far');
  drawTown(screen, cameraY);
  drawFlyingObjects(screen, cameraY, moon);
  drawClouds(screen, cameraY, 'middle');
  drawClouds(screen, cameraY, 'near');
}
