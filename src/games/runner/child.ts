import { overlaps, type Rect, type Vector } from 'oraksil';
import { type BodyContact, bodyAt, launchBody, stepBody } from 'oraksil/parts';
import { columnAt, hazardOf, isPit, TILE } from './columns.ts';
import { crack, hasFallenAway } from './ledges.ts';
import { type Child, type Column, type RunnerTick, type RunnerTuning, SCREEN, type State } from './state.ts';

export const CHILD_SIZE = { width: 30, height: 60 };
const SLIDING_HEIGHT = 30;

/** What the player is doing in one tick. */
export interface Moves {
  readonly left: boolean;
  readonly right: boolean;
  readonly jump: boolean;
  readonly slide: boolean;
}

/** A way of moving the child for one tick. The bot looks ahead with these too. */
export type Gait = (
  child: Child,
  land: readonly Column[],
  moves: Moves,
  jumpPressed: boolean,
  now: number,
  tuning: RunnerTuning,
) => BodyContact<Column>;

export function newChild(feet: Vector, pace: number): Child {
  const rest = { facing: 1, pace, sliding: false, slid: 0, stumble: 0, stuck: false, landedAt: -99 };
  return { ...bodyAt(feet, CHILD_SIZE), grounded: true, ...rest };
}

/** The columns that the child could touch in this tick. */
function footing(child: Child, land: readonly Column[], now: number, tuning: RunnerTuning): Column[] {
  const near: Column[] = [];
  for (let x = child.x - TILE; x <= child.x + TILE + 1; x += TILE) {
    const column = columnAt(land, x);
    if (column && !isPit(column) && !hasFallenAway(column, now, tuning)) near.push(column);
  }
  return near;
}

/** Classic: the child goes either way, or stands, and stays on the map. */
export const walk: Gait = (child, land, moves, jumpPressed, now, tuning) => {
  const way = Number(moves.right) - Number(moves.left);
  const room = way < 0 ? child.x - (land[0]?.x ?? 0) : (land.at(-1)?.x ?? 0) + TILE - child.x;
  child.vx = way * Math.min(tuning.runSpeed, room - child.halfWidth);
  child.facing = way || child.facing;
  return stepBody(child, { steer: 0, jumpPressed, jumpHeld: moves.jump }, footing(child, land, now, tuning), tuning);
};

/** Arcade: the child runs at the pace of the ground, and can slide. */
export const run: Gait = (child, land, moves, jumpPressed, now, tuning) => {
  child.vx = child.pace;
  const intent = { steer: 0, jumpPressed, jumpHeld: moves.jump };
  const contact = stepBody(child, intent, footing(child, land, now, tuning), tuning);
  const { floor } = contact;
  if (floor) child.pace = floor.pace * (floor.surface === 'ice' ? tuning.iceBoost : 1);
  if (floor?.surface === 'spring') launchBody(child, tuning.springSpeed);
  if (floor?.surface === 'ledge' && floor.troddenAt === 0) crack(land, floor, now);

  if (!moves.slide) child.slid = 0;
  child.sliding = moves.slide && child.grounded && child.slid < tuning.slideTicks;
  if (child.sliding) child.slid++;
  child.height = child.sliding ? SLIDING_HEIGHT : CHILD_SIZE.height;
  return contact;
};

/** Moves the child, tells the view what it did, and says whether a wall stopped it. */
export function moveChild(state: State, tick: RunnerTick, gait: Gait): boolean {
  const { child } = state;
  const { pace, sliding } = child;
  const { now, emit } = tick;
  const { jumped, landed, floor, wall } = gait(child, state.land, tick.input, tick.pressed('jump'), now, tick.tuning);
  if (jumped) emit('jumped', child);
  if (landed) child.landedAt = now;
  if (floor?.surface === 'spring') emit('sprang', child);
  else if (landed) emit('landed', child);
  if (floor?.surface === 'ice' && child.pace > pace + 1) emit('skated', child);
  if (floor?.troddenAt === now) emit('cracked', child);
  if (child.sliding && !sliding) emit('slid', child);
  return wall !== undefined;
}

export function hurtboxOf({ x, y, halfWidth, height }: Child, { hurtInset }: RunnerTuning): Rect {
  const half = halfWidth - hurtInset;
  return { x: x - half, y: y - height + hurtInset, width: 2 * half, height: height - 2 * hurtInset };
}

function isSnaggedOn(column: Column | undefined, child: Child, tuning: RunnerTuning): boolean {
  const hazard = column && hazardOf(column);
  return hazard !== undefined && overlaps(hazard, hurtboxOf(child, tuning));
}

/** Whether the hurtbox is in a spike or a branch. */
export function isSnagged(child: Child, land: readonly Column[], tuning: RunnerTuning): boolean {
  return (
    isSnaggedOn(columnAt(land, child.x - child.halfWidth), child, tuning) ||
    isSnaggedOn(columnAt(land, child.x + child.halfWidth), child, tuning)
  );
}

export const isInPit = (child: Child): boolean => child.y - child.height > SCREEN.height;
