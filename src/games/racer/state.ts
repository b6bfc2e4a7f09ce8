import type { Rect, Tick, Tuning } from 'oraksil';
import type { classic } from './tuning.ts';

export const channels = { left: 'button', right: 'button', up: 'button', down: 'button' } as const;

export const events = [
  'revved',
  'braked',
  'passed',
  'bounced',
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
export type RacerTuning = Tuning<typeof classic>;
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
  entry: number;
  /** Pixels that it comes down for each pixel driven: 1 for what stands still. */
  closing: number;
}

export type Driver = 'steady' | 'changer' | 'bus' | 'swerver' | 'courier';

export interface Car extends Oncoming {
  /** An index into `MODELS`. */
  model: number;
  /** Pixels a tick, down the screen. */
  speed: number;
  driver: Driver;
  /** A changer goes from one x to the other, and a swerver to and fro. */
  fromX: number;
  toX: number;
  /** Where on the screen a changer's lower edge is as it starts to move over, or a swerver's as it is at `fromX`. */
  turnAt: number;
  signal: 'none' | 'left' | 'right' | 'both';
  /** The fewest pixels that there have been between it and the taxi, side by side. */
  closest: number;
  fate: 'coming' | 'passed' | 'touched' | 'wrecked';
}

export interface Hazard extends Oncoming {
  kind: 'works' | 'crates' | 'oil' | 'puddle' | 'gustLeft' | 'gustRight';
  isMet: boolean;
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
  /** How many pieces of the course have been made: stretches of road, or in Classic, cars. */
  planned: number;
  /** From 1. In Arcade, each district is a stage. */
  stage: number;
  /** The tick at which it began. */
  stageAt: number;
  score: number;
  lives: number;
  crashes: number;
  fares: number;
  combo: number;
  comboTicks: number;
  /** Ticks left between the last crash and the result. */
  ending: number;
}
