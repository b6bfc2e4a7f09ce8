import { clamp, colours, frameAt, inflate, seededRandom, sin, type Vector, wrap } from 'oraksil';
import { ISLANDS } from '../art/islands.ts';
import { SCREEN } from '../sizes.ts';
import type { ShooterScreen } from './screen.ts';

/** Pixels a tick. */
const SEA_SPEED = 1;
const CLOUD_SPEED = 2.5;
/** Pixels of sea to each island, and of sky to each cloud. */
const ISLAND_SPACING = 250;
const CLOUD_SPACING = 520;
const FLOW = { x: 0, y: SEA_SPEED };
/** A little more than the screen, for when it shakes. */
const BACKDROP = inflate(SCREEN, 40);
const SEAS = [
  { water: colours.navy, waves: colours.cyan, clouds: colours.white },
  { water: colours.teal, waves: colours.silver, clouds: colours.steel },
  { water: colours.night, waves: colours.magenta, clouds: colours.pink },
] as const;

/** Calls `draw` for each strip that may be on screen, with its number and where it has scrolled to. */
function eachStrip(
  screen: ShooterScreen,
  speed: number,
  length: number,
  draw: (number: number, y: number) => void,
): void {
  const scrolled = screen.tick * speed;
  const first = Math.floor((scrolled - screen.height - 200) / length);
  for (let number = first + Math.ceil((screen.height + 400) / length); number >= first; number--) {
    draw(number, scrolled - number * length);
  }
}

function drawLight(screen: ShooterScreen, at: Vector, scale: number, alpha: number): void {
  screen.sprite('glow', at, { anchor: 'centre', blend: 'add', tint: colours.orange, scale, alpha, drift: FLOW });
}

/** Wrecks, whales, whirlpools and lanterns beside an island. All are faint, so that none is taken for a target. */
function drawSeaDetails(screen: ShooterScreen, stage: number, number: number, at: Vector, alpha: number): void {
  const { tick } = screen;
  const common = { anchor: 'centre', alpha, drift: FLOW } as const;
  const bob = sin(tick * 2 + number * 70) * 3;
  if (stage === 1 && number % 2 === 0) {
    screen.sprite('whirl', at, { ...common, frame: frameAt(tick, 3, 8), alpha: alpha * 0.5 });
  } else if (stage === 2) {
    for (let index = 0; index < 4; index++) {
      const position = { x: at.x + sin(index * 140 + number * 50) * 70 + bob, y: at.y + index * 30 - 70 };
      screen.sprite('lotus', position, { ...common, alpha: alpha * 0.3 });
    }
    drawLight(screen, { x: at.x, y: at.y - 25 }, 3, alpha * 0.1);
  } else if (wrap(number, 3) === 1) {
    screen.sprite('whale', { x: at.x + bob, y: at.y }, { ...common, frame: frameAt(tick, 2, 40), alpha: alpha * 0.3 });
  } else {
    // A wreck on the sea bed.
    const angle = number % 2 === 0 ? 24 : -32;
    screen.sprite('boat', at, { ...common, silhouette: colours.ink, scale: 1.5, angle, alpha: alpha * 0.22 });
  }
}

function drawSea(screen: ShooterScreen, stage: number, alpha: number): void {
  const { tick } = screen;
  const origin = { x: 0, y: tick * SEA_SPEED };
  const { water, waves } = SEAS[stage] ?? SEAS[0];
  screen.rect(BACKDROP, water, { alpha });
  screen.sprite('depths', origin, { repeat: 'both', alpha: alpha * 0.16, drift: FLOW });
  // A reflection stays still as the sea goes by.
  if (stage === 2) screen.sprite('moon', { x: 500, y: 250 }, { alpha: alpha * 0.42, blend: 'add', tint: colours.sand });
  screen.sprite('swell', origin, {
    offset: { x: sin(tick * 1.2) * 8, y: 0 },
    repeat: 'both',
    tint: waves,
    alpha: alpha * 0.2,
    drift: FLOW,
  });
  screen.sprite('crests', origin, {
    frame: frameAt(tick, 6, 14),
    tint: waves,
    repeat: 'both',
    alpha: alpha * 0.35,
    drift: FLOW,
  });
  eachStrip(screen, SEA_SPEED, ISLAND_SPACING, (number, y) => {
    const random = seededRandom(screen.conditions.seed, 'island', number);
    const side = number % 2 === 0 ? -1 : 1;
    const at = { x: 350 + side * random.int(75, 160) * 2, y };
    const kind = wrap(number + Math.floor(number / ISLANDS), ISLANDS);
    drawSeaDetails(screen, stage, number, { x: 350 - side * random.int(30, 220), y: y + 30 }, alpha);
    screen.sprite('island', at, {
      frame: stage * ISLANDS + kind,
      anchor: 'centre',
      alpha,
      tint: colours.steel,
      drift: FLOW,
    });
    if (stage === 2 && kind < 3) drawLight(screen, at, 1.6, alpha * 0.25);
    if (stage !== 0) return;
    for (let gull = 0; gull < 3; gull++) {
      const turn = tick * 0.9 + gull * 40 + number * 100;
      const position = { x: at.x + sin(turn) * (70 + gull * 14), y: y + sin(turn + 90) * 50 };
      screen.sprite('gull', position, { frame: frameAt(tick + gull * 7, 2, 16), alpha: alpha * 0.4, drift: FLOW });
    }
  });
}

function drawSky(screen: ShooterScreen, stage: number): void {
  const drift = { x: 0, y: CLOUD_SPEED };
  eachStrip(screen, CLOUD_SPEED, CLOUD_SPACING, (number, y) => {
    const at = { x: wrap(number * 431, 800) - 50, y };
    const common = { frame: wrap(number, 2), flipX: wrap(number, 3) === 0, anchor: 'centre', drift } as const;
    screen.sprite('cloud', at, {
      ...common,
      layer: 'shadows',
      offset: { x: 40, y: 70 },
      silhouette: colours.ink,
      alpha: 0.14,
    });
    screen.sprite('cloud', at, { ...common, layer: 'sky', tint: (SEAS[stage] ?? SEAS[0]).clouds, alpha: 0.18 });
  });
  if (stage !== 1 || screen.reducedMotion) return;
  const fall = { x: -4, y: 13 };
  screen.sprite(
    'rain',
    { x: screen.tick * fall.x, y: screen.tick * fall.y },
    { layer: 'sky', repeat: 'both', alpha: 0.15, drift: fall },
  );
}

/** Draws a stage, counted from 0. While `fadeIn` is below 1, the sea of the stage before shows through. */
export function drawScenery(screen: ShooterScreen, stage: number, fadeIn = 1): void {
  screen.layer('sea');
  if (fadeIn < 1) drawSea(screen, stage - 1, 1);
  drawSea(screen, stage, fadeIn);
  drawSky(screen, stage);
}

/** Darkens the scenery by `amount`, from 0 to 1, so that a boss's bullets stand out. */
export function dimScenery(screen: ShooterScreen, stage: number, amount: number): void {
  screen.rect(BACKDROP, colours.ink, { layer: 'sky', alpha: clamp(amount, 0, 1) * (stage === 0 ? 0.32 : 0.16) });
}
