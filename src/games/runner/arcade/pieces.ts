import { lerp, removeWhere, type Setup } from 'oraksil';
import { jumpArc } from 'oraksil/parts';
import { SEASONS } from '../seasons.ts';
import { CHILD_ON_SCREEN, SCREEN, TILE } from '../sizes.ts';
import {
  addColumns,
  addPickups,
  endX,
  extendTo,
  HALF_WIDTH,
  PICKUP_HEIGHT,
  type Piece,
  type PieceBuilder,
  ticksAbove,
} from './builder.ts';
import { decorate, groundY, roundCorners } from './columns.ts';
import { addJump } from './jumps.ts';
import { generateObstacles, type Obstacle } from './obstacles.ts';
import type { RunnerTuning, State } from './state.ts';

/** Ticks below which the years never shrink a window. */
const LAST_WINDOW = 2;
export const FIRST_DEPTH = 1;
const SPRING_COLUMNS = 2;

/** A drop needs no jump, only room to land. */
function addDrop(builder: PieceBuilder, depth: number): void {
  extendTo(builder, builder.readyX);
  const fallTicks = Math.sqrt((2 * (builder.depth - depth) * TILE) / builder.tuning.gravity);
  builder.readyX = endX(builder) + HALF_WIDTH + (fallTicks + 3) * builder.speed;
  builder.depth = depth;
  addColumns(builder, 1, depth);
}

function addBranch(builder: PieceBuilder): void {
  const length = builder.window * builder.speed;
  const lead = HALF_WIDTH + 2 * builder.speed;
  extendTo(builder, builder.readyX + length + lead);
  const edge = endX(builder);
  builder.takeOffs.push({ action: 'slide', from: edge - lead - length, to: edge - lead, speed: builder.speed });
  for (const x of [-TILE, 0, TILE])
    builder.pickups.push({ kind: 'persimmon', x: edge + TILE / 2 + x, y: groundY(builder.depth) - 16 });
  addColumns(builder, 1, builder.depth, { feature: 'branch' });
  builder.readyX = endX(builder) + HALF_WIDTH + 6 * builder.speed;
}

/** A spring throws whoever runs onto it, over a pit too wide to jump. */
function addSpring(builder: PieceBuilder, depth: number): void {
  extendTo(builder, builder.readyX + 2 * TILE);
  const edge = endX(builder);
  const reach = ticksAbove(builder.bounce, (depth - builder.depth) * TILE) * builder.speed;
  addPickups(builder, 'persimmon', builder.bounce, edge, builder.speed, [6, 12, 18, 24, 30, 36, 42]);
  addColumns(builder, SPRING_COLUMNS, builder.depth, { surface: 'spring' });
  addColumns(builder, Math.floor((reach - HALF_WIDTH) / TILE) - SPRING_COLUMNS, -1);
  builder.readyX = edge + SPRING_COLUMNS * TILE + reach;
  builder.depth = depth;
  addColumns(builder, 1, depth);
}

function addObstacle(builder: PieceBuilder, obstacle: Obstacle): void {
  const { kind, depth } = obstacle;
  // A repair may have left the land lower than the Markov chain's state says.
  if (kind === 'flat') addColumns(builder, 1, builder.depth);
  else if (kind === 'branch') addBranch(builder);
  else if (kind === 'spring') addSpring(builder, Math.min(depth, builder.depth + 1));
  else if (kind === 'spikes') addJump(builder, { ...obstacle, depth: builder.depth });
  else if (kind !== 'step' || depth > builder.depth) addJump(builder, { ...obstacle });
  else if (depth < builder.depth) addDrop(builder, depth);
}

/** The depth at which piece `n` begins. It has its own random number, so a piece needs nothing from the one before. */
const startDepth = (course: Setup['course'], n: number): number =>
  n === 0 ? FIRST_DEPTH : course('joint', n).int(0, 2);

/** Ticks of take-off window in piece `n`. It shrinks quickly through the first year, and slowly after it. */
function windowOf(n: number, tuning: RunnerTuning): number {
  const piecesInYear = tuning.seasonPieces * SEASONS.length;
  if (n <= piecesInYear) return Math.round(lerp(tuning.firstWindow, tuning.leastWindow, n / piecesInYear));
  const loss = (tuning.lateWindowLoss * (n - piecesInYear)) / tuning.seasonPieces;
  return Math.max(Math.round(tuning.leastWindow - loss), Math.min(LAST_WINDOW, tuning.leastWindow));
}

/** Piece `n` of the land, from column `first` on. */
export function makePiece(
  { course, tuning }: Pick<Setup<RunnerTuning>, 'course' | 'tuning'>,
  n: number,
  first: number,
): Piece {
  const feel = { ...tuning, jumpSpeed: tuning.landJumpSpeed };
  const builder: PieceBuilder = {
    columns: [],
    pickups: [],
    takeOffs: [],
    first,
    season: Math.floor(n / tuning.seasonPieces),
    speed: Math.min(tuning.runSpeed + n * tuning.speedGain, Math.max(tuning.topSpeed, tuning.runSpeed)),
    window: windowOf(n, tuning),
    jump: jumpArc(feel, 5 * TILE),
    bounce: jumpArc(feel, 5 * TILE, tuning.springSpeed),
    tuning,
    random: course('piece', n),
    depth: startDepth(course, n),
    readyX: (first + (n === 0 ? tuning.openingColumns : 1)) * TILE,
  };
  extendTo(builder, builder.readyX);
  for (const obstacle of generateObstacles(builder.season, builder.depth, tuning, builder.random))
    addObstacle(builder, obstacle);
  const nextDepth = startDepth(course, n + 1);
  for (let step = 0; step < 2; step++) addObstacle(builder, { kind: 'step', width: 1, depth: nextDepth, icy: false });
  extendTo(builder, builder.readyX);
  if (n % tuning.cakePieces === 2)
    builder.pickups.push({ kind: 'cake', x: endX(builder), y: groundY(builder.depth) - PICKUP_HEIGHT });

  roundCorners(builder.columns);
  decorate(builder.columns, builder.random);
  return { columns: builder.columns, pickups: builder.pickups, takeOffs: builder.takeOffs };
}

/** Makes the next piece before it comes into view, and drops what is well behind. */
export function extendLand(state: State, setup: Pick<Setup<RunnerTuning>, 'course' | 'tuning'>): void {
  const left = state.child.x - CHILD_ON_SCREEN;
  const end = (state.land.at(-1)?.x ?? -TILE) + TILE;
  if (end > left + SCREEN.width + 4 * TILE) return;
  const piece = makePiece(setup, state.pieces++, end / TILE);
  state.land.push(...piece.columns);
  state.pickups.push(...piece.pickups);
  removeWhere(state.land, (column) => column.x < left - 6 * TILE);
  removeWhere(state.pickups, (pickup) => pickup.x < left - TILE);
}
