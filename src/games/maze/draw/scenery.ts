import { colours, frameAt, rect, seededRandom, sin, type Vector, wrap } from 'oraksil';
import { PIXEL } from '../art/index.ts';
import { STALL_KINDS } from '../art/stalls.ts';
import { middleOf } from '../grid.ts';
import { CELL, COLUMNS, ROWS } from '../sizes.ts';
import { MARKET } from './camera.ts';
import type { MazeScreen } from './screen.ts';

/** Each market's light on the paving, and how its weather moves, in pixels a tick. */
const THEMES = [
  { paving: 0xd0c4dc, fall: { x: 0.2, y: -0.5 }, count: 22 },
  { paving: 0xd4b8e0, fall: { x: 0.9, y: 0.8 }, count: 26 },
  { paving: 0xa0d0e0, fall: { x: -3, y: 11 }, count: 50 },
  { paving: 0xd0d8f0, fall: { x: -0.3, y: 1 }, count: 36 },
] as const;

const LANTERN_LIGHT = [colours.orange, colours.amber];
/** Stalls are a little dark, so that the cat and the snacks stand out. */
const STALL_TINT = 0xf0e0e0;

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

const PARTICLES = Array.from({ length: 50 }, () => ({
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

function drawLantern(screen: MazeScreen, post: Post, height: number): void {
  const frame = post.kind % 2;
  const flicker = screen.reducedMotion ? 0 : sin(screen.tick * 3 + post.kind * 50) * 0.05;
  const light = { anchor: 'centre', blend: 'add', tint: LANTERN_LIGHT[frame] } as const;
  screen.sprite('glow', post, {
    ...light,
    layer: 'street',
    offset: { x: 0, y: 24 },
    scale: 1,
    alpha: (0.34 + flicker) * height,
  });
  screen.sprite('lantern', post, { anchor: { x: 0.5, y: 0 }, offset: { x: 0, y: -6 }, frame, scale: height });
  screen.sprite('glow', post, { ...light, layer: 'sky', offset: { x: 0, y: 10 }, scale: 0.4, alpha: 0.3 * height });
}

function drawStalls(screen: MazeScreen, post: Post, stalls: Stalls): void {
  const { market, height } = stalls;
  const { column, row, x, y, kind } = post;
  const shade = { layer: 'street', alpha: 0.5 * Math.min(height, 1) } as const;
  const [right, down] = [runsRight(stalls, column, row), runsDown(stalls, column, row)];
  if (right) {
    const goods = (kind + market) % STALL_KINDS;
    screen.rect(rect(x + 8, y + 20, CELL, 16), colours.ink, shade);
    screen.sprite(
      'stallAcross',
      { x, y: y + 26 },
      { anchor: { x: 0, y: 1 }, frame: market * STALL_KINDS + goods, tint: STALL_TINT, scale: { x: 1, y: height } },
    );
    if (goods === 0 || goods === 3)
      screen.sprite(
        'steam',
        { x: x + 60, y: y - 14 },
        { layer: 'sky', frame: frameAt(screen.tick + kind * 3, 5, 9), alpha: 0.7 * Math.min(height, 1) },
      );
  }
  if (right || down || runsRight(stalls, column - 1, row) || runsDown(stalls, column, row - 1)) {
    if (down) screen.rect(rect(x + 16, y, 12, CELL + 12), colours.ink, shade);
    if (down)
      screen.sprite(
        'stallAlong',
        { x, y: y - 2 },
        { anchor: { x: 0.5, y: 0 }, frame: market, tint: STALL_TINT, scale: { x: height, y: 1 } },
      );
    else screen.rect(rect(x - 10, y, 9 * PIXEL, 36), colours.ink, shade);
    screen.sprite(
      down ? 'canopy' : 'corner',
      { x, y: y - 34 },
      { anchor: { x: 0.5, y: 0 }, frame: kind, tint: STALL_TINT, scale: height },
    );
    if (post.isLit) drawLantern(screen, post, Math.min(height, 1));
  }
}

function drawWeather(screen: MazeScreen, market: number): void {
  const { fall, count } = THEMES[market % THEMES.length] ?? THEMES[0];
  for (const [index, particle] of PARTICLES.slice(0, count).entries()) {
    const x = wrap(particle.x + screen.tick * fall.x + sin(screen.tick + index * 47) * 20, MARKET.width);
    const y = wrap(particle.y + screen.tick * fall.y, MARKET.height);
    screen.sprite('weather', { x, y }, { layer: 'sky', frame: market, drift: fall, alpha: 0.65 });
  }
}

/** The street, the walls and the weather. `stallsAt` is asked at each corner of a cell. */
export function drawScenery(screen: MazeScreen, market: number, stallsAt: (post: Vector) => Stalls): void {
  screen.layer('street');
  screen.sprite('paving', { x: 0, y: 0 }, { repeat: 'both', tint: THEMES[market % THEMES.length]?.paving });
  for (let cell = 3; cell < COLUMNS * ROWS; cell += 7) {
    const { x, y } = middleOf(cell);
    screen.sprite('litter', { x: x - 22 + (cell % 3) * 4, y: y - 2 }, { frame: cell, alpha: 0.6 });
  }
  screen.layer('stalls');
  for (const post of POSTS) drawStalls(screen, post, stallsAt(post));
  if (!screen.reducedMotion) drawWeather(screen, market);
}
