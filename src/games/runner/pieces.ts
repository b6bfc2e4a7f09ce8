import { clamp, lerp, removeWhere, type Setup } from 'oraksil';
import { jumpArc } from 'oraksil/parts';
import { decorate, groundY, roundCorners, TILE } from './columns.ts';
import { layJump } from './jumps.ts';
import { drawObstacles, type Obstacle, SEASONS } from './obstacles.ts';
import { CHEST, edgeOf, HALF, lay, type Piece, runOn, type Site, ticksAbove, trace } from './site.ts';
import { CHILD_ON_SCREEN, type RunnerTuning, SCREEN, type State } from './state.ts';

/** Level columns before anything happens in the first piece. */
const OPENING_COLUMNS = 30;
export const FIRST_DEPTH = 1;
const SPRING_COLUMNS = 2;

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
  if (end > left + SCREEN.width + 4 * TILE) return;
  const piece = makePiece(setup, state.pieces++, end / TILE);
  state.land.push(...piece.columns);
  state.treats.push(...piece.treats);
  removeWhere(state.land, (column) => column.x < left - 6 * TILE);
  removeWhere(state.treats, (treat) => treat.x < left - TILE);
}
