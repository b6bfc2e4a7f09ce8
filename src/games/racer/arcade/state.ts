import type { Rect, Tick, Tuning } from 'oraksil';
import type { TUNING } from './tuning.ts';

export const channels = { left: 'button', right: 'button', up: 'button', down: 'button' } as const;

export const events = [
  'revved',
  'braked',
  'nearMiss',
  'scored',
  'comboEnded',
  'glanced',
  'slipped',
  'splashed',
  'blown',
  'crashed',
  'wrecked',
  'indicated',
  'hailed',
  'pickedUp',
  'droppedOff',
  'lifeGained',
  'stageBegan',
] as const;

export type RacerEvent = (typeof events)[number];
export type RacerTuning = Tuning<typeof TUNING>;
export type RacerTick = Tick<typeof channels, RacerTuning, RacerEvent>;

export interface Taxi extends Rect {
  /** Pixels a tick, to the right. */
  vx: number;
  /** Pixels of road a tick. */
  speed: number;
  pedal: 'throttle' | 'brake' | 'none';
  skidTicks: number;
  /** Ticks for which nothing can hit it. */
  safeTicks: number;
  hasPassenger: boolean;
}

/** Something that comes down the screen as the taxi drives. */
export interface Oncoming extends Rect {
  /** The odometer reading at which its lower edge reaches the top of the screen. */
  entersAt: number;
  /** Pixels that it comes down for each pixel driven: 1 for what stands still. */
  closingRate: number;
}

/** A changer changes lane once, a swerver weaves over two lanes, and a courier rides between lanes. */
export type Driver = 'steady' | 'changer' | 'bus' | 'swerver' | 'courier';

export interface Car extends Oncoming {
  /** An index into `MODELS`. */
  model: number;
  driver: Driver;
  /** A changer goes from one x to the other, and a swerver back and forth. */
  fromX: number;
  toX: number;
  /** Where on the screen a changer's lower edge is as it starts to move over, or a swerver's as it is at `fromX`. */
  turnAt: number;
  signal: 'none' | 'left' | 'right' | 'both';
  /** The fewest pixels that there have been between it and the taxi, side by side. */
  closestGap: number;
  status: 'approaching' | 'passed' | 'touched' | 'wrecked';
}

export interface Hazard extends Oncoming {
  kind: 'works' | 'crates' | 'oil' | 'puddle' | 'gustLeft' | 'gustRight';
  wasHit: boolean;
}

/** A bay at the kerb, where a fare waits or wants to get out. */
export interface Stop extends Oncoming {
  isServed: boolean;
}

export interface State {
  taxi: Taxi;
  cars: Car[];
  hazards: Hazard[];
  stops: Stop[];
  /** Pixels of road driven. */
  odometer: number;
  /** How many sections of the road have been made. */
  sectionsPlanned: number;
  /** From 1. Each district is a stage. */
  stage: number;
  stageStartTick: number;
  score: number;
  lives: number;
  crashes: number;
  fares: number;
  combo: number;
  comboTicks: number;
  /** Ticks left between the last crash and the result. */
  endingTicksLeft: number;
}
