import { approach, clamp, lerp, type Vector } from 'oraksil';
import { columnAt, groundY, isFirm } from './columns.ts';
import type { RunnerTick, RunnerTuning, State, Tiger } from './state.ts';

/** Pixels of lead at which the tiger's jaws close, and at which it roars. */
const JAWS = 10;
export const DANGER = 110;
/** Pixels a tick by which it can close in, and at which it strolls back after a rice cake. */
const LUNGE = 5;
const STROLL = 0.5;
/** The most pixels that it is ever behind. */
const LONGEST_LEAD = 560;
/** Pixels from its jaws to the middle of its body, which is what follows the trail. */
const NECK = 50;
/** Ticks that a rice cake is in the air. */
const TOSS_TICKS = 20;

/** It starts out of sight, and bounds in. */
export function newTiger(child: Vector, tuning: RunnerTuning): Tiger {
  return {
    x: child.x - LONGEST_LEAD,
    y: child.y,
    vy: 0,
    lead: tuning.restingLead,
    eating: 0,
    brink: child.x,
    trail: [],
  };
}

export const gapOf = (state: State, tiger: Tiger): number => state.child.x - tiger.x;

/** Lets the tiger gain. */
export function loseLead(state: State, pixels: number, { emit }: RunnerTick): void {
  const { tiger } = state;
  if (!tiger) return;
  if (tiger.lead > DANGER && tiger.lead - pixels <= DANGER) emit('roared', tiger);
  tiger.lead -= pixels;
}

/** It leaps where the child leapt, so it needs no rules of its own for pits and walls. */
function followTrail(tiger: Tiger, child: Vector): void {
  const { trail } = tiger;
  const last = trail.at(-1);
  if (last?.x === child.x) last.y = child.y;
  else trail.push({ x: child.x, y: child.y });
  while ((trail[1]?.x ?? child.x) < tiger.x - NECK && trail.length > 1) trail.shift();
  const y = approach(tiger.y, Math.min(trail[0]?.y ?? child.y, groundY(0)), 20);
  tiger.vy = y - tiger.y;
  tiger.y = y;
}

export function chase(state: State, { tuning, emit }: RunnerTick): void {
  const { tiger, child } = state;
  if (!tiger) return;
  if (child.grounded && isFirm(columnAt(state.land, child.x))) tiger.brink = child.x;
  if (state.fate === 'fallen') {
    tiger.x = approach(tiger.x, Math.max(tiger.x, tiger.brink), 2 * LUNGE);
  } else if (tiger.eating > 0) {
    // In mid-leap it goes on until it has somewhere to sit.
    tiger.eating--;
    if (tiger.vy !== 0) tiger.x += child.vx / 2;
    tiger.x = Math.max(tiger.x, child.x - LONGEST_LEAD);
    tiger.lead = Math.max(tiger.lead, gapOf(state, tiger));
  } else {
    const isClean = child.stumble === 0 && !child.stuck;
    const drift = tiger.lead > tuning.restingLead ? STROLL : isClean ? tuning.recovery : 0;
    tiger.lead = approach(tiger.lead, tuning.restingLead, drift);
    tiger.x += clamp(gapOf(state, tiger) - tiger.lead, 0, child.vx + LUNGE);
  }
  followTrail(tiger, child);
  if (gapOf(state, tiger) <= JAWS && state.fate === 'running') {
    state.fate = 'caught';
    emit('caught', child);
  }
}

/** A rice cake thrown back always finds the tiger, which stops to eat. */
export function tossCake(state: State, { pressed, tuning, emit }: RunnerTick): void {
  const { tiger, child, tossed } = state;
  if (!tiger) return;
  if (tossed) {
    const share = ++tossed.age / TOSS_TICKS;
    tossed.x = lerp(child.x, tiger.x, share);
    tossed.y = lerp(child.y, tiger.y, share) - 50 - 320 * share * (1 - share);
    if (tossed.age < TOSS_TICKS) return;
    tiger.eating = tuning.eatingTicks;
    state.tossed = null;
    emit('munched', tossed);
  } else if (pressed('toss') && state.cakes > 0 && tiger.eating === 0) {
    state.cakes--;
    state.tossed = { x: child.x, y: child.y - 50, age: 0 };
    emit('tossed', state.tossed);
  }
}
