import { counted, type Options, type Tick, type Tuning, tuned } from 'oraksil';
import type { channels, options, State } from '../arcade/state.ts';
import { tuning as arcadeTuning } from '../arcade/tuning.ts';
import { events as sharedEvents } from '../events.ts';

export const tuning = {
  ...arcadeTuning,
  bossToughness: tuned(1.8, 0.1, 5),
  /** Few enemies get past two cranes, so a step of the multiplier takes more kills. */
  chainPerStep: counted(25, 1, 200),
  /** How near a lantern the other crane must stay, in pixels, and for how many ticks. */
  reviveRadius: tuned(80, 20, 300),
  reviveTicks: counted(120, 1, 600),
};

export const events = [...sharedEvents, 'lanternLeft', 'lanternWarmed', 'revived'] as const;

export type DuoEvent = (typeof events)[number];
export type DuoTuning = Tuning<typeof tuning>;
export type DuoTick = Tick<typeof channels, DuoTuning, DuoEvent, Options<typeof options>>;

/** It is where its fallen crane is. */
export interface Lantern {
  /** Whose crane left it. */
  readonly player: number;
  /** Ticks that the other crane has stayed near. They run back down while it is away. */
  nearTicks: number;
}

export interface DuoState extends State {
  /** There is never a second: when both cranes are down, a life is lost and both come back. */
  lantern: Lantern | null;
}
