import { inflate, rect, seededRandom, sin, type Vector, wrap } from 'oraksil';
import { STALL_KINDS } from '../art/stalls.ts';
import { CELL, COLUMNS, ROWS } from '../sizes.ts';
import { MARKET } from './camera.ts';
import type { MazeScreen } from './screen.ts';
import { streetOf } from './streets.ts';

const random = seededRandom(1, 'dressing');

/** A crossing of the grid's lines, and what is put there whenever stalls meet at it. */
const POSTS = Array.from({ length: (COLUMNS + 1) * (ROWS + 1) }, (_, index) => {
  const [column, row] = [index % (COLUMNS + 1), Math.floor(index / (COLUMNS + 1))];
  return {
    column,
    row,
    x: column * CELL + 2,
    y: row * CELL + 2,
    kind: random.int(0, 59),
    isLit: (column + row * 2) % 3 === 0,
  };
});
type Post = (typeof POSTS)[number];

const PARTICLES = Array.from({ length: 20 }, () => ({
  x: random.int(0, MARKET.width),
  y: random.int(0, MARKET.height),
}));

/** The stalls that stand along the walls. */
export interface Stalls {
  hasWall(cell: number, side: 'up' | 'left'): boolean;
  /** Which market they belong to, from 0. It sets their colours. */
  readonly market: number;
  /** From 0, folded away, to 1. */
  readonly height: number;
}

function runsRight(stalls: Stalls, column: number, row: number): boolean {
  return column >= 0 && column < COLUMNS && (row === ROWS || stalls.hasWall(row * COLUMNS + column, 'up'));
}

function runsDown(stalls: Stalls, column: number, row: number): boolean {
  return row >= 0 && row < ROWS && (column === COLUMNS || stalls.hasWall(row * COLUMNS + column, 'left'));
}

function drawLantern(screen: MazeScreen, post: Post, market: number, height: number): void {
  const flicker = screen.reducedMotion ? 0 : sin(screen.tick * 3 + post.kind * 50) * 0.03;
  const light = { anchor: 'centre', blend: 'add', tint: streetOf(market).lanternLight } as const;
  screen.sprite('glow', post, { ...light, layer: 'street', offset: { x: 0, y: 24 }, alpha: (0.18 + flicker) * height });
  screen.sprite('lantern', post, {
    anchor: 'centre',
    offset: { x: 0, y: 12 },
    frame: market,
    scale: height,
    tint: 0xb0b0b0,
  });
  screen.sprite('glow', post, { ...light, offset: { x: 0, y: 12 }, scale: 0.45, alpha: 0.12 * height });
}

function drawStalls(screen: MazeScreen, post: Post, stalls: Stalls): void {
  const { market, height } = stalls;
  const { column, row, x, y, kind } = post;
  const [right, down] = [runsRight(stalls, column, row), runsDown(stalls, column, row)];
  if (!right && !down && !runsRight(stalls, column - 1, row) && !runsDown(stalls, column, row - 1)) return;
  const shadow = { layer: 'street', alpha: 0.4 * Math.min(height, 1) } as const;
  const look = { frame: market, tint: streetOf(market).stallTint };
  screen.rect(rect(x - 6, y - 18, 32, down ? CELL : 48), 0, shadow);
  if (right) {
    const frame = market * STALL_KINDS + (kind % STALL_KINDS);
    screen.rect(rect(x + 26, y + 18, CELL - 32, 12), 0, shadow);
    screen.sprite(
      'stallAcross',
      { x: x - 2, y: y + 22 },
      { ...look, frame, anchor: { x: 0, y: 1 }, scale: { x: 1, y: height } },
    );
  }
  screen.sprite('corner', { x, y: y + 22 }, { ...look, anchor: 'bottom', scale: height });
  if (down)
    screen.sprite('stallAlong', { x, y: y - 2 }, { ...look, anchor: { x: 0.5, y: 0 }, scale: { x: height, y: 1 } });
  else if (post.isLit) drawLantern(screen, post, market, Math.min(height, 1));
}

function drawWeather(screen: MazeScreen, market: number): void {
  const { fall } = streetOf(market);
  for (const [index, particle] of PARTICLES.entries()) {
    const x = wrap(particle.x + screen.tick * fall.x + sin(screen.tick + index * 47) * 20, MARKET.width);
    const y = wrap(particle.y + screen.tick * fall.y, MARKET.height);
    screen.sprite('weather', { x, y }, { frame: market, drift: fall, alpha: 0.5 });
  }
}

/** The street, the walls and the weather. `stallsAt` is asked at each corner of a cell. */
export function drawScenery(screen: MazeScreen, market: number, stallsAt: (post: Vector) => Stalls): void {
  screen.layer('street');
  screen.sprite('paving', { x: 0, y: 0 }, { repeat: 'both', frame: market });
  // The paving only just shows through the ground's colour. The margin is for when the screen shakes.
  screen.rect(inflate({ x: 0, y: 0, ...MARKET }, 40), streetOf(market).ground, { alpha: 0.7 });
  screen.layer('stalls');
  for (const post of POSTS) drawStalls(screen, post, stallsAt(post));
  if (!screen.reducedMotion) drawWeather(screen, market);
}
