import { clamp, lerp, type Random, removeWhere, type Setup } from 'oraksil';
import { jumpArc } from 'oraksil/parts';
import { CHILD_SIZE } from './child.ts';
import { decorate, groundY, newColumn, roundCorners, SPIKE, TILE } from './columns.ts';
import { drawObstacles, type Obstacle, SEASONS } from './obstacles.ts';
import { CHILD_ON_SCREEN, type Column, type RunnerTuning, type State, type Treat, WIDTH } from './state.ts';

/** A stretch of x from anywhere in which a held jump, or a slide, gets past an obstacle and leaves time for the next. */
export interface TakeOff {
  readonly action: 'jump' | 'slide';
  readonly from: number;
  readonly to: number;
  /** Pixels a tick over it. */
  readonly speed: number;
}

export interface Piece {
  readonly columns: Column[];
  readonly treats: Treat[];
  readonly takeOffs: TakeOff[];
}

/** A piece while it is being laid, from left to right. */
interface Site extends Piece {
  /** The index of its first column. */
  readonly first: number;
  readonly season: number;
  readonly pace: number;
  /** Ticks of take-off window that every obstacle must have. */
  readonly window: number;
  /** Heights, tick by tick, of a held jump and of a spring's throw. */
  readonly jump: readonly number[];
  readonly bounce: readonly number[];
  readonly tuning: RunnerTuning;
  readonly random: Random;
  depth: number;
  /** The x by which a child who took the last window, however late, is running again. */
  ready: number;
}

const HALF = CHILD_SIZE.width / 2;
/** Level columns before anything happens in the first piece. */
const OPENING_COLUMNS = 30;
export const FIRST_DEPTH = 1;
const SPRING_COLUMNS = 2;
/** Pixels above the feet at which treats hang. */
const CHEST = 34;

const edgeOf = (site: Site): number => (site.first + site.columns.length) * TILE;

/** The ticks from take-off until the feet are first above a height, and until they last are. */
const ticksUpTo = (arc: readonly number[], height: number): number => arc.findIndex((each) => each > height) + 1;
const ticksAbove = (arc: readonly number[], height: number): number => arc.findLastIndex((each) => each > height) + 1;

function lay(site: Site, count: number, depth: number, changes: Partial<Column> = {}): void {
  for (let laid = 0; laid < count; laid++) {
    const column = newColumn(site.first + site.columns.length, depth, site.pace, site.season);
    site.columns.push(Object.assign(column, changes));
  }
}

/** Lays level ground until the land reaches an x. */
function runOn(site: Site, x: number): void {
  lay(site, Math.ceil((x - edgeOf(site)) / TILE), site.depth);
}

/** Hangs treats at these ticks of a flight from the present level. */
function trace(
  site: Site,
  kind: Treat['kind'],
  arc: readonly number[],
  x: number,
  speed: number,
  ticks: number[],
): void {
  for (const tick of ticks) {
    const y = groundY(site.depth) - (arc[tick - 1] ?? 0) - CHEST;
    site.treats.push({ kind, x: Math.round(x + tick * speed), y: Math.round(y) });
  }
}

/** The first and last x, from an obstacle's near edge, at which a held jump clears it. Coyote time is left as a bonus. */
function clearingRange(site: Site, { kind, width, depth }: Obstacle, speed: number): [early: number, late: number] {
  const rise = (depth - site.depth) * TILE;
  const span = width * TILE;
  if (kind === 'spikes') {
    const end = span - TILE + SPIKE.last + 1;
    const early = end + HALF - ticksAbove(site.jump, SPIKE.height) * speed;
    return [early, SPIKE.first - HALF - ticksUpTo(site.jump, SPIKE.height) * speed];
  }
  // The body moves across before it moves up, so it must be above a wall one tick before it gets there.
  const beforeWall = rise > 0 ? -HALF - (ticksUpTo(site.jump, rise) + 1) * speed : Number.POSITIVE_INFINITY;
  const reach = ticksAbove(site.jump, rise) * speed;
  if (kind === 'step') return [-reach, beforeWall];
  const lastFooting = kind === 'ledge' ? (site.tuning.crumbleTicks - 2) * speed - HALF : 0;
  return [span - reach, Math.min(lastFooting, span + beforeWall)];
}

/** The first repair: narrows or lowers an obstacle until its window is long enough. It says whether any is left. */
function shrink(site: Site, obstacle: Obstacle, speed: number): boolean {
  for (;;) {
    const [early, late] = clearingRange(site, obstacle, speed);
    if (late - early >= site.window * speed) return true;
    if (obstacle.width > 1) obstacle.width--;
    else if (obstacle.depth > site.depth + 1) obstacle.depth--;
    else return false;
  }
}

/** Turns the run up to ice, from a little before where the child is ready. */
function freeze(site: Site): void {
  for (const column of site.columns.toReversed()) {
    const isLevel = column.depth === site.depth && column.surface === 'earth' && column.feature === 'none';
    if (!isLevel || column.x + 2 * TILE < site.ready) return;
    column.surface = 'ice';
  }
}

function layJump(site: Site, obstacle: Obstacle): void {
  const speed = site.pace * (obstacle.icy ? site.tuning.iceBoost : 1);
  if (obstacle.kind === 'pit') obstacle.width = Math.round((obstacle.width * speed) / site.tuning.runSpeed);
  if (obstacle.kind === 'ledge') obstacle.width += Math.round(((site.tuning.crumbleTicks + 12) * speed) / TILE);
  if (!shrink(site, obstacle, speed)) return;

  // The second repair: a longer run up, until the whole window lies after the last landing.
  const { kind, width, depth } = obstacle;
  const [early, late] = clearingRange(site, obstacle, speed);
  const length = site.window * speed;
  const middle = (early + late) / 2;
  if (obstacle.icy) site.ready += TILE;
  runOn(site, Math.max(site.ready - (middle - length / 2), site.ready + (kind === 'ledge' ? TILE : 0)));
  if (obstacle.icy) freeze(site);
  const edge = edgeOf(site);
  const from = edge + middle - length / 2;
  site.takeOffs.push({ action: 'jump', from, to: from + length, speed });

  // Persimmons follow a jump from the middle of the window. Golden ones need one from the brink.
  if (kind !== 'spikes' && depth <= site.depth && site.random.chance(0.4)) {
    trace(site, 'golden', site.jump, edge + late + 2 * speed, speed, [27]);
    site.ready = edge + late + 2 * speed;
  } else {
    site.ready = from + length;
  }
  trace(site, 'persimmon', site.jump, edge + middle, speed, kind === 'step' ? [12, 19, 26] : [6, 12, 19, 26, 32]);
  site.ready += (ticksAbove(site.jump, (depth - site.depth) * TILE) + 2) * speed;

  if (kind === 'spikes') lay(site, width, depth, { feature: 'spike' });
  else if (kind === 'ledge') lay(site, width - 1, site.depth, { surface: 'ledge', oneWay: true });
  if (kind === 'pit' || kind === 'ledge') lay(site, kind === 'pit' ? width : 1, -1);
  site.depth = depth;
  lay(site, 1, depth);
}

/** A drop needs no jump, only room to land. */
function layDrop(site: Site, depth: number): void {
  runOn(site, site.ready);
  const fallTicks = Math.sqrt((2 * (site.depth - depth) * TILE) / site.tuning.gravity);
  site.ready = edgeOf(site) + HALF + (fallTicks + 3) * site.pace;
  site.depth = depth;
  lay(site, 1, depth);
}

function layBranch(site: Site): void {
  const length = site.window * site.pace;
  const lead = HALF + 2 * site.pace;
  runOn(site, site.ready + length + lead);
  const edge = edgeOf(site);
  site.takeOffs.push({ action: 'slide', from: edge - lead - length, to: edge - lead, speed: site.pace });
  for (const x of [-TILE, 0, TILE])
    site.treats.push({ kind: 'persimmon', x: edge + TILE / 2 + x, y: groundY(site.depth) - 16 });
  lay(site, 1, site.depth, { feature: 'branch' });
  site.ready = edgeOf(site) + HALF + 6 * site.pace;
}

/** A spring throws whoever runs onto it, over a pit too wide to jump. */
function laySpring(site: Site, depth: number): void {
  runOn(site, site.ready + 2 * TILE);
  const edge = edgeOf(site);
  const reach = ticksAbove(site.bounce, (depth - site.depth) * TILE) * site.pace;
  trace(site, 'persimmon', site.bounce, edge, site.pace, [6, 12, 18, 24, 30, 36, 42]);
  lay(site, SPRING_COLUMNS, site.depth, { surface: 'spring' });
  lay(site, Math.floor((reach - HALF) / TILE) - SPRING_COLUMNS, -1);
  site.ready = edge + SPRING_COLUMNS * TILE + reach;
  site.depth = depth;
  lay(site, 1, depth);
}

function layObstacle(site: Site, obstacle: Obstacle): void {
  const { kind, depth } = obstacle;
  // A repair may have left the land lower than the matrix believes.
  if (kind === 'flat') lay(site, 1, site.depth);
  else if (kind === 'branch') layBranch(site);
  else if (kind === 'spring') laySpring(site, Math.min(depth, site.depth + 1));
  else if (kind === 'spikes') layJump(site, { ...obstacle, depth: site.depth });
  else if (kind !== 'step' || depth > site.depth) layJump(site, { ...obstacle });
  else if (depth < site.depth) layDrop(site, depth);
}

/** The depth at which piece `n` begins. It has its own draw, so a piece needs nothing from the one before. */
const jointDepth = (course: Setup['course'], n: number): number =>
  n === 0 ? FIRST_DEPTH : course('joint', n).int(0, 2);

/** Piece `n` of Arcade's land, laid from column `first` on. */
export function makePiece(
  { course, tuning }: Pick<Setup<RunnerTuning>, 'course' | 'tuning'>,
  n: number,
  first: number,
): Piece {
  const feel = { ...tuning, jumpSpeed: tuning.landJumpSpeed };
  const yearGone = clamp(n / (tuning.seasonPieces * SEASONS.length), 0, 1);
  const site: Site = {
    columns: [],
    treats: [],
    takeOffs: [],
    first,
    season: Math.floor(n / tuning.seasonPieces),
    pace: Math.min(tuning.runSpeed + n * tuning.speedGain, Math.max(tuning.topSpeed, tuning.runSpeed)),
    window: Math.round(lerp(tuning.firstWindow, tuning.leastWindow, yearGone)),
    jump: jumpArc(feel, 5 * TILE),
    bounce: jumpArc(feel, 5 * TILE, tuning.springSpeed),
    tuning,
    random: course('piece', n),
    depth: jointDepth(course, n),
    ready: (first + (n === 0 ? OPENING_COLUMNS : 1)) * TILE,
  };
  runOn(site, site.ready);
  for (const obstacle of drawObstacles(site.season, site.depth, tuning, site.random)) layObstacle(site, obstacle);
  const joint = jointDepth(course, n + 1);
  for (let step = 0; step < 2; step++) layObstacle(site, { kind: 'step', width: 1, depth: joint, icy: false });
  runOn(site, site.ready);
  if (n % 4 === 2) site.treats.push({ kind: 'cake', x: edgeOf(site), y: groundY(site.depth) - CHEST });

  roundCorners(site.columns);
  decorate(site.columns, site.random);
  return { columns: site.columns, treats: site.treats, takeOffs: site.takeOffs };
}

/** Makes the next piece before it comes into view, and drops what is well behind. */
export function extendLand(state: State, setup: Pick<Setup<RunnerTuning>, 'course' | 'tuning'>): void {
  const left = state.child.x - CHILD_ON_SCREEN;
  const end = (state.land.at(-1)?.x ?? -TILE) + TILE;
  if (end > left + WIDTH + 4 * TILE) return;
  const piece = makePiece(setup, state.pieces++, end / TILE);
  state.land.push(...piece.columns);
  state.treats.push(...piece.treats);
  removeWhere(state.land, (column) => column.x < left - 6 * TILE);
  removeWhere(state.treats, (treat) => treat.x < left - TILE);
}
