import { launchBody } from 'oraksil/parts';
import { type Gait, isInPit, isSnagged } from './child.ts';
import { columnAt, TILE } from './columns.ts';
import type { RunnerTick, State } from './state.ts';
import { loseLead } from './tiger.ts';

/** Ticks from the run's fate to its result. */
export const ENDING_TICKS = 60;

/** Moves the child, tells the view what it did, and says whether a wall stopped it. */
export function moveChild(state: State, tick: RunnerTick, gait: Gait): boolean {
  const { child } = state;
  const { pace, sliding } = child;
  const { now, emit } = tick;
  const { jumped, landed, floor, wall } = gait(child, state.land, tick.input, tick.pressed('jump'), now, tick.tuning);
  if (jumped) emit('jump', child);
  if (landed) child.landedAt = now;
  if (floor?.surface === 'spring') emit('spring', child);
  else if (landed) emit('land', child);
  if (floor?.surface === 'ice' && child.pace > pace + 1) emit('skate', child);
  if (floor?.troddenAt === now) emit('crack', child);
  if (child.sliding && !sliding) emit('slide', child);
  return wall !== undefined;
}

export function crumbleLedges({ land }: State, { now, tuning, emit }: RunnerTick): void {
  for (const { troddenAt, x, y } of land) {
    if (troddenAt > 0 && now - troddenAt === tuning.crumbleTicks + 1) emit('crumble', { x: x + TILE / 2, y });
  }
}

/** Hitting a wall lets the tiger gain, and so does every tick spent against it. */
export function bumpIntoWall(state: State, tick: RunnerTick, isAtWall: boolean): void {
  const { child } = state;
  if (isAtWall && !child.stuck) {
    loseLead(state, tick.tuning.wallCost, tick);
    tick.emit('bump', { x: child.x + child.halfWidth, y: child.y - child.height / 2 });
  } else if (isAtWall) {
    loseLead(state, tick.tuning.stuckCost, tick);
  }
  child.stuck = isAtWall;
}

/** Arcade: a spike or a branch costs lead and the streak. It leaves the pace alone, so the next jump is as it was. */
export function stumble(state: State, tick: RunnerTick): void {
  const { child } = state;
  child.stumble = Math.max(0, child.stumble - 1);
  if (child.stumble > 0 || !isSnagged(child, state.land, tick.tuning)) return;
  child.stumble = tick.tuning.stumbleTicks;
  state.streak = 0;
  loseLead(state, tick.tuning.stumbleCost, tick);
  tick.emit('stumble', { x: child.x, y: child.y - child.height / 2 });
}

/** Classic: a spike ends the run. */
export function dieOnSpike(state: State, { tuning, emit }: RunnerTick): void {
  if (!isSnagged(state.child, state.land, tuning)) return;
  state.fate = 'spiked';
  launchBody(state.child, 10);
  emit('spiked', state.child);
}

export function dieInPit(state: State, { emit }: RunnerTick): void {
  if (!isInPit(state.child)) return;
  state.fate = 'fallen';
  emit('fall', { x: state.child.x, y: state.child.y - state.child.height });
}

export function scoreDistance(state: State, { tuning }: RunnerTick): void {
  const gained = Math.max(0, Math.floor(state.child.x / TILE) - state.furthest);
  state.furthest += gained;
  state.score += gained * tuning.columnPoints;
}

export function reachFlag(state: State, { now, tuning, emit }: RunnerTick): void {
  if (state.flag === null || state.child.x < state.flag || state.fate !== 'running' || !state.child.grounded) return;
  const bonus = Math.max(0, tuning.flagPoints - now);
  state.fate = 'home';
  state.score += bonus;
  emit('flag', { x: state.child.x, y: state.child.y - 100 }, bonus);
}

export function turnSeason(state: State, { now, emit }: RunnerTick): void {
  const season = columnAt(state.land, state.child.x)?.season ?? state.season;
  if (season <= state.season) return;
  state.season = season;
  state.seasonAt = now;
  emit('season', state.child);
}

/** A child who was spiked drops past everything, and one who was caught is left where it was. */
export function playEnding(state: State, { tuning }: RunnerTick): void {
  const { child } = state;
  state.ending++;
  child.vx = 0;
  if (state.fate !== 'spiked') return;
  child.vy += tuning.gravity;
  child.y += child.vy;
}
