import { approach, clamp, distance } from 'oraksil';
import { isFlying } from '../arcade/crane.ts';
import { bringBack } from '../arcade/lives.ts';
import type { Crane } from '../arcade/state.ts';
import { SCREEN } from '../sizes.ts';
import type { DuoState, DuoTick } from './state.ts';

/** A lantern drifts into this band, clear of the bosses and the edges, at this many pixels a tick. */
const RESTING = { left: 60, right: SCREEN.width - 60, top: 600, bottom: 740 };
const DRIFT = 1.5;
/** Ticks between the notes that count up to a revival. */
const NOTE_TICKS = 30;

function drift(fallen: Crane): void {
  fallen.x = approach(fallen.x, clamp(fallen.x, RESTING.left, RESTING.right), DRIFT);
  fallen.y = approach(fallen.y, clamp(fallen.y, RESTING.top, RESTING.bottom), DRIFT);
}

/** A fallen crane leaves a lantern, and the other revives it by staying near. */
export function tendLantern(state: DuoState, { tuning, emit }: DuoTick): void {
  const fallen = state.cranes.find((crane) => !isFlying(crane));
  const rescuer = state.cranes.find(isFlying);
  if (!fallen || !rescuer) {
    state.lantern = null;
    return;
  }
  if (!state.lantern) {
    state.lantern = { player: fallen.player, nearTicks: 0 };
    emit('lanternLeft', fallen, fallen.player);
    return;
  }
  const { lantern } = state;
  drift(fallen);
  if (distance(fallen, rescuer) > tuning.reviveRadius) {
    lantern.nearTicks = Math.max(lantern.nearTicks - 1, 0);
  } else if (++lantern.nearTicks >= tuning.reviveTicks) {
    bringBack(fallen, fallen, tuning);
    state.lantern = null;
    emit('revived', fallen, fallen.player);
  } else if (lantern.nearTicks % NOTE_TICKS === 0) {
    emit('lanternWarmed', fallen);
  }
}
