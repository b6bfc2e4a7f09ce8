import { overlaps, type Rect, type Vector } from 'oraksil';
import { type BodyContact, bodyAt, launchBody, stepBody } from 'oraksil/parts';
import { SCREEN, TILE } from '../sizes.ts';
import { columnAt, hazardOf, isPit } from './columns.ts';
import { crack, hasFallenAway } from './ledges.ts';
import type { Child, Column, RunnerTick, RunnerTuning, State } from './state.ts';

export const CHILD_SIZE = { width: 30, height: 60 };
const SLIDING_HEIGHT = 30;

/** What the player is holding in one tick. */
export interface Buttons {
  readonly jump: boolean;
  readonly slide: boolean;
}

export function newChild(feet: Vector, speed: number): Child {
  const rest = { speed, sliding: false, slideTicksUsed: 0, stumbleTicksLeft: 0, isAtWall: false, landedTick: -99 };
  return { ...bodyAt(feet, CHILD_SIZE), grounded: true, ...rest };
}

/** The columns that the child could touch in this tick. */
function groundNear(child: Child, land: readonly Column[], now: number, tuning: RunnerTuning): Column[] {
  const near: Column[] = [];
  for (let x = child.x - TILE; x <= child.x + TILE + 1; x += TILE) {
    const column = columnAt(land, x);
    if (column && !isPit(column) && !hasFallenAway(column, now, tuning)) near.push(column);
  }
  return near;
}

/** Moves the child for one tick, at the speed that the ground sets. The bot looks ahead with this too. */
export function moveChild(
  child: Child,
  land: readonly Column[],
  buttons: Buttons,
  jumpPressed: boolean,
  now: number,
  tuning: RunnerTuning,
): BodyContact<Column> {
  child.vx = child.speed;
  const intent = { steer: 0, jumpPressed, jumpHeld: buttons.jump };
  const contact = stepBody(child, intent, groundNear(child, land, now, tuning), tuning);
  const { floor } = contact;
  if (floor) child.speed = floor.speed * (floor.surface === 'ice' ? tuning.iceBoost : 1);
  if (floor?.surface === 'spring') launchBody(child, tuning.springSpeed);
  if (floor?.surface === 'ledge' && floor.crackedTick === 0) crack(land, floor, now);

  if (!buttons.slide) child.slideTicksUsed = 0;
  child.sliding = buttons.slide && child.grounded && child.slideTicksUsed < tuning.slideTicks;
  if (child.sliding) child.slideTicksUsed++;
  child.height = child.sliding ? SLIDING_HEIGHT : CHILD_SIZE.height;
  return contact;
}

/** Moves the child, tells the view what it did, and says whether a wall stopped it. */
export function controlChild(state: State, tick: RunnerTick): boolean {
  const { child } = state;
  const { speed, sliding } = child;
  const { now, emit } = tick;
  const { jumped, landed, floor, wall } = moveChild(
    child,
    state.land,
    tick.input,
    tick.pressed('jump'),
    now,
    tick.tuning,
  );
  if (jumped) emit('jumped', child);
  if (landed) child.landedTick = now;
  if (floor?.surface === 'spring') emit('sprang', child);
  else if (landed) emit('landed', child);
  if (floor?.surface === 'ice' && child.speed > speed + 1) emit('skated', child);
  if (floor?.crackedTick === now) emit('cracked', child);
  if (child.sliding && !sliding) emit('slid', child);
  return wall !== undefined;
}

export function hurtboxOf({ x, y, halfWidth, height }: Child, { hurtInset }: RunnerTuning): Rect {
  const half = halfWidth - hurtInset;
  return { x: x - half, y: y - height + hurtInset, width: 2 * half, height: height - 2 * hurtInset };
}

function touchesHazardOf(column: Column | undefined, child: Child, tuning: RunnerTuning): boolean {
  const hazard = column && hazardOf(column);
  return hazard !== undefined && overlaps(hazard, hurtboxOf(child, tuning));
}

/** Whether the hurtbox is in a spike or a branch. */
export function touchesHazard(child: Child, land: readonly Column[], tuning: RunnerTuning): boolean {
  return (
    touchesHazardOf(columnAt(land, child.x - child.halfWidth), child, tuning) ||
    touchesHazardOf(columnAt(land, child.x + child.halfWidth), child, tuning)
  );
}

export const isInPit = (child: Child): boolean => child.y - child.height > SCREEN.height;
