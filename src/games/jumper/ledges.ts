import { centreOf, wrap } from 'oraksil';
import type { JumperTick, JumperTuning, Ledge, State } from './state.ts';

/** Pixels a tick. */
const SWING_SPEED = 1.25;

/** A blinking platform is there for the first `BLINK_ON` ticks of every `BLINK_CYCLE`. */
export const BLINK_CYCLE = 210;
export const BLINK_ON = 150;

/** Ticks for which a spring quivers. */
const QUIVER_TICKS = 16;

/** The place, from `-swing` to `swing`, of something that has gone `travelled` pixels to and fro. */
export function toAndFro(travelled: number, swing: number): number {
  return Math.abs(wrap(travelled, 4 * swing) - 2 * swing) - swing;
}

export function blinkAge(ledge: Ledge, now: number): number {
  return (now + ledge.phase) % BLINK_CYCLE;
}

/** Brings a platform to tick `now`. Swinging and blinking follow the clock alone, however the run is played. */
export function moveLedge(ledge: Ledge, now: number, tuning: JumperTuning): void {
  if (ledge.kind === 'moving') {
    const x = ledge.home + toAndFro((now + ledge.phase) * SWING_SPEED, ledge.swing);
    ledge.vx = x - ledge.x;
    ledge.x = x;
  } else if (ledge.kind === 'blinking') {
    ledge.present = blinkAge(ledge, now) < BLINK_ON;
  } else if (ledge.wear > 0) {
    // A crumbled platform comes back, or a rabbit that dropped below it could never go on.
    const cycle = ledge.kind === 'spring' ? QUIVER_TICKS : tuning.crumbleTicks + tuning.mendTicks;
    ledge.wear = ledge.wear < cycle ? ledge.wear + 1 : 0;
    ledge.present = ledge.kind === 'spring' || ledge.wear <= tuning.crumbleTicks;
  }
}

/** Starts a platform crumbling or quivering, and says whether this step did. */
export function tread(ledge: Ledge | undefined): boolean {
  if (ledge?.wear !== 0 || (ledge.kind !== 'crumbling' && ledge.kind !== 'spring')) return false;
  ledge.wear = 1;
  return true;
}

export function moveLedges(state: State, { now, tuning, emit }: JumperTick): void {
  for (const ledge of state.ledges) {
    moveLedge(ledge, now, tuning);
    if (ledge.kind === 'crumbling' && ledge.wear === tuning.crumbleTicks + 1) emit('crumbled', centreOf(ledge));
  }
}

export function wearLedge(floor: Ledge | undefined, { emit }: JumperTick): void {
  if (tread(floor) && floor?.kind === 'crumbling') emit('cracked', centreOf(floor));
}

export function scorePassedLedges(state: State, { tuning }: JumperTick): void {
  for (const ledge of state.ledges) {
    if (ledge.passed || state.rabbit.y > ledge.y) continue;
    ledge.passed = true;
    state.score += tuning.platformPoints;
  }
}
