import { TILE } from '../sizes.ts';
import {
  addColumns,
  addPickups,
  endX,
  extendTo,
  HALF_WIDTH,
  type PieceBuilder,
  ticksAbove,
  ticksUpTo,
} from './builder.ts';
import { SPIKE } from './columns.ts';
import type { Obstacle } from './obstacles.ts';

/** The first and last x, from an obstacle's near edge, at which a held jump clears it. Coyote time is left as a bonus. */
function clearingRange(
  builder: PieceBuilder,
  { kind, width, depth }: Obstacle,
  speed: number,
): [early: number, late: number] {
  const rise = (depth - builder.depth) * TILE;
  const span = width * TILE;
  if (kind === 'spikes') {
    const end = span - TILE + SPIKE.last + 1;
    const early = end + HALF_WIDTH - ticksAbove(builder.jump, SPIKE.height) * speed;
    return [early, SPIKE.first - HALF_WIDTH - ticksUpTo(builder.jump, SPIKE.height) * speed];
  }
  // The body moves across before it moves up, so it must be above a wall one tick before it gets there.
  const beforeWall = rise > 0 ? -HALF_WIDTH - (ticksUpTo(builder.jump, rise) + 1) * speed : Number.POSITIVE_INFINITY;
  const reach = ticksAbove(builder.jump, rise) * speed;
  if (kind === 'step') return [-reach, beforeWall];
  const { crumbleTicks, edgeOverhang } = builder.tuning;
  const lastOnGround = kind === 'ledge' ? (crumbleTicks - 2) * speed - HALF_WIDTH : edgeOverhang;
  return [span - reach - edgeOverhang, Math.min(lastOnGround, span + beforeWall)];
}

function windowFor({ window, tuning }: PieceBuilder, { kind }: Obstacle): number {
  return kind === 'spikes' ? Math.max(window, tuning.leastSpikeWindow) : window;
}

/** The first repair: narrows or lowers an obstacle until its window is long enough. It says whether any is left. */
function shrink(builder: PieceBuilder, obstacle: Obstacle, speed: number): boolean {
  for (;;) {
    const [early, late] = clearingRange(builder, obstacle, speed);
    if (late - early >= windowFor(builder, obstacle) * speed) return true;
    if (obstacle.width > 1) obstacle.width--;
    else if (obstacle.depth > builder.depth + 1) obstacle.depth--;
    else return false;
  }
}

/** Turns the run up to ice, from a little before where the child is ready. */
function freeze(builder: PieceBuilder): void {
  for (const column of builder.columns.toReversed()) {
    const isLevel = column.depth === builder.depth && column.surface === 'earth' && column.feature === 'none';
    if (!isLevel || column.x + 2 * TILE < builder.readyX) return;
    column.surface = 'ice';
  }
}

export function addJump(builder: PieceBuilder, obstacle: Obstacle): void {
  const speed = builder.speed * (obstacle.icy ? builder.tuning.iceBoost : 1);
  if (obstacle.kind === 'pit') obstacle.width = Math.round((obstacle.width * speed) / builder.tuning.runSpeed);
  if (obstacle.kind === 'pit') obstacle.width += Math.floor(builder.season * builder.tuning.pitGrowth);
  if (obstacle.kind === 'ledge') obstacle.width += Math.round(((builder.tuning.crumbleTicks + 12) * speed) / TILE);
  if (obstacle.kind === 'spikes') obstacle.width += Math.floor(builder.season * builder.tuning.spikeGrowth);
  if (!shrink(builder, obstacle, speed)) return;

  // The second repair: a longer run up, until the whole window lies after the last landing.
  const { kind, width, depth } = obstacle;
  const [early, late] = clearingRange(builder, obstacle, speed);
  const length = windowFor(builder, obstacle) * speed;
  const middle = (early + late) / 2;
  if (obstacle.icy) builder.readyX += TILE;
  extendTo(builder, Math.max(builder.readyX - (middle - length / 2), builder.readyX + (kind === 'ledge' ? TILE : 0)));
  if (obstacle.icy) freeze(builder);
  const edge = endX(builder);
  const from = edge + middle - length / 2;
  builder.takeOffs.push({ action: 'jump', from, to: from + length, speed });

  // Persimmons follow a jump from the middle of the window. Golden ones need one from the very edge.
  if (kind !== 'spikes' && depth <= builder.depth && builder.random.chance(0.4)) {
    const takeOff = edge + late + 2 * speed - (kind === 'pit' ? builder.tuning.edgeOverhang : 0);
    addPickups(builder, 'golden', builder.jump, takeOff, speed, [27]);
    builder.readyX = takeOff;
  } else {
    builder.readyX = from + length;
  }
  addPickups(
    builder,
    'persimmon',
    builder.jump,
    edge + middle,
    speed,
    kind === 'step' ? [12, 19, 26] : [6, 12, 19, 26, 32],
  );
  builder.readyX += (ticksAbove(builder.jump, (depth - builder.depth) * TILE) + 2) * speed;

  if (kind === 'spikes') addColumns(builder, width, depth, { feature: 'spike' });
  else if (kind === 'ledge') addColumns(builder, width - 1, builder.depth, { surface: 'ledge', oneWay: true });
  if (kind === 'pit' || kind === 'ledge') addColumns(builder, kind === 'pit' ? width : 1, -1);
  builder.depth = depth;
  addColumns(builder, 1, depth);
}
