import { approach, clamp, lerp, type Vector } from 'oraksil';
import { columnAt, groundY, isSolidGround } from './columns.ts';
import type { RunnerTick, RunnerTuning, State, Tiger } from './state.ts';

/** Pixels of lead at which the tiger catches the child, and at which it roars. */
const CATCH_LEAD = 10;
export const DANGER_LEAD = 110;
/** Pixels a tick by which it can close in, and at which it walks back after a rice cake. */
const CATCH_UP_SPEED = 5;
const WALK_SPEED = 0.5;
/** The most pixels that it is ever behind. */
const LONGEST_LEAD = 560;
/** Pixels from its mouth to the middle of its body, which is what follows the trail. */
const BODY_OFFSET = 50;
/** Ticks that a rice cake is in the air. */
const TOSS_TICKS = 20;

/** It starts out of sight, and runs in. */
export function newTiger(child: Vector, tuning: RunnerTuning): Tiger {
  return {
    x: child.x - LONGEST_LEAD,
    y: child.y,
    vy: 0,
    lead: tuning.restingLead,
    eatingTicksLeft: 0,
    lastGroundX: child.x,
    trail: [],
  };
}

export const gapOf = ({ child, tiger }: State): number => child.x - tiger.x;

/** Lets the tiger gain. */
export function loseLead({ tiger }: State, pixels: number, { emit }: RunnerTick): void {
  if (tiger.lead > DANGER_LEAD && tiger.lead - pixels <= DANGER_LEAD) emit('roared', tiger);
  tiger.lead -= pixels;
}

/** It jumps where the child jumped, so it needs no rules of its own for pits and walls. */
function followTrail(tiger: Tiger, child: Vector): void {
  const { trail } = tiger;
  const last = trail.at(-1);
  if (last?.x === child.x) last.y = child.y;
  else trail.push({ x: child.x, y: child.y });
  while ((trail[1]?.x ?? child.x) < tiger.x - BODY_OFFSET && trail.length > 1) trail.shift();
  const y = approach(tiger.y, Math.min(trail[0]?.y ?? child.y, groundY(0)), 20);
  tiger.vy = y - tiger.y;
  tiger.y = y;
}

export function moveTiger(state: State, { tuning, emit }: RunnerTick): void {
  const { tiger, child } = state;
  if (child.grounded && isSolidGround(columnAt(state.land, child.x))) tiger.lastGroundX = child.x;
  if (state.phase === 'fallen') {
    tiger.x = approach(tiger.x, Math.max(tiger.x, tiger.lastGroundX), 2 * CATCH_UP_SPEED);
  } else if (tiger.eatingTicksLeft > 0) {
    // In the middle of a jump it goes on until it has somewhere to sit.
    tiger.eatingTicksLeft--;
    if (tiger.vy !== 0) tiger.x += child.vx / 2;
    tiger.x = Math.max(tiger.x, child.x - LONGEST_LEAD);
    tiger.lead = Math.max(tiger.lead, gapOf(state));
  } else {
    const isClean = child.stumbleTicksLeft === 0 && !child.isAtWall;
    const change = tiger.lead > tuning.restingLead ? WALK_SPEED : isClean ? tuning.recovery : 0;
    tiger.lead = approach(tiger.lead, tuning.restingLead, change);
    tiger.x += clamp(gapOf(state) - tiger.lead, 0, child.vx + CATCH_UP_SPEED);
  }
  followTrail(tiger, child);
  if (gapOf(state) <= CATCH_LEAD && state.phase === 'running') {
    state.phase = 'caught';
    emit('caught', child);
  }
}

/** A rice cake thrown back always finds the tiger, which stops to eat. */
export function tossCake(state: State, { pressed, tuning, emit }: RunnerTick): void {
  const { tiger, child, tossed } = state;
  if (tossed) {
    const share = ++tossed.age / TOSS_TICKS;
    tossed.x = lerp(child.x, tiger.x, share);
    tossed.y = lerp(child.y, tiger.y, share) - 50 - 320 * share * (1 - share);
    if (tossed.age < TOSS_TICKS) return;
    tiger.eatingTicksLeft = tuning.eatingTicks;
    state.tossed = null;
    emit('munched', tossed);
  } else if (pressed('toss') && state.cakes > 0 && tiger.eatingTicksLeft === 0) {
    state.cakes--;
    state.tossed = { x: child.x, y: child.y - 50, age: 0 };
    emit('tossed', state.tossed);
  }
}
