import { clamp, type Random, type Rect, rect, type Setup } from 'oraksil';
import { LANE_WIDTH } from '../sizes.ts';
import { LANES, laneX, SECTION_LENGTH, SECTIONS_PER_DISTRICT, topSpeedAt } from './road.ts';
import type { RacerTuning } from './state.ts';

/** How many times in a section the line may change lane. It has to be able to cross the whole road. */
const SHIFTS = 4;
/** Pixels of road at the start of a section before the first of them: room for a stop. */
const STRAIGHT = 800;
/** Ticks that a lane change needs, with time to spare. */
const LEAST_SHIFT_TICKS = 26;

export function stageOfSection(n: number): number {
  return Math.floor(n / SECTIONS_PER_DISTRICT) + 1;
}

/** Every other section begins with a stop. */
export function hasStop(n: number): boolean {
  return n % 2 === 1;
}

/** The lane in which the line enters section `n`. Both of the sections that meet there can work it out. */
export function entryLane(n: number, { course }: Setup<RacerTuning>): number {
  if (n === 0) return (LANES - 1) / 2;
  const random = course('gate', n);
  return hasStop(n) ? random.pick([0, LANES - 1]) : random.int(0, LANES - 1);
}

function lanesBetween(first: number, last: number, random: Random): number[] {
  const lanes = [first];
  for (let shiftsLeft = SHIFTS - 1, lane = first; shiftsLeft >= 0; shiftsLeft--) {
    const moves = [lane - 1, lane + 1].filter((next) => next === clamp(next, 0, LANES - 1));
    const choices = moves.filter((next) => Math.abs(last - next) <= shiftsLeft);
    lane = choices.length > 0 ? random.pick(choices) : lane;
    lanes.push(lane);
  }
  return lanes;
}

/**
 * The way through a section that nothing may block, one lane wide. Each box is across the road in x and along the
 * odometer in y. They overlap along the road where the line changes lane, by enough to do so at top speed.
 */
export function planClearLine(n: number, setup: Setup<RacerTuning>): Rect[] {
  const { course, tuning } = setup;
  const stage = stageOfSection(n);
  const lanes = lanesBetween(entryLane(n, setup), entryLane(n + 1, setup), course('line', n));
  const ticks = Math.max(tuning.shiftTicks - tuning.shiftLoss * (stage - 1), LEAST_SHIFT_TICKS);
  const shiftLength = ticks * topSpeedAt(stage, tuning);
  const shiftStart = (shift: number): number => STRAIGHT + (shift * (SECTION_LENGTH - STRAIGHT)) / SHIFTS;
  return lanes.map((lane, leg) => {
    const from = leg === 0 ? 0 : shiftStart(leg - 1);
    const to = Math.min(shiftStart(leg) + shiftLength, SECTION_LENGTH);
    return rect(laneX(lane, LANE_WIDTH), n * SECTION_LENGTH + from, LANE_WIDTH, to - from);
  });
}
