import { SPIKE, TILE } from './columns.ts';
import type { Obstacle } from './obstacles.ts';
import { edgeOf, HALF, lay, runOn, type Site, ticksAbove, ticksUpTo, trace } from './site.ts';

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

export function layJump(site: Site, obstacle: Obstacle): void {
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
