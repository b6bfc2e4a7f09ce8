import { launchBody } from 'oraksil/parts';
import { type JumperTick, SCREEN, type State } from './state.ts';

/** Ticks from the last heart to the result. */
export const ENDING_TICKS = 60;

/** Pixels a tick at which a beaten rabbit is tossed up before it falls. */
const TOSS_SPEED = 9;

function loseHeart(state: State, { tuning }: JumperTick): void {
  state.hearts--;
  state.combo = 0;
  state.rabbit.safeTicks = tuning.safeTicks;
  state.rabbit.shots = Math.max(1, state.rabbit.shots - 1);
  if (state.hearts === 0) state.rabbit.pose = 'dazed';
}

/** A hit costs the shield if there is one, and otherwise a heart and a shot. */
export function hurtRabbit(state: State, tick: JumperTick): void {
  const { rabbit } = state;
  if (rabbit.safeTicks > 0 || state.hearts === 0) return;
  const at = { x: rabbit.x, y: rabbit.y - rabbit.height / 2 };
  tick.emit(rabbit.shield ? 'shieldLost' : 'hurt', at);
  if (rabbit.shield) {
    rabbit.shield = false;
    rabbit.safeTicks = tick.tuning.safeTicks;
    return;
  }
  loseHeart(state, tick);
  if (state.hearts === 0) launchBody(rabbit, TOSS_SPEED);
}

/** Falling out of view costs a heart. With any left, the rabbit is set down on a platform that will hold it. */
export function catchFall(state: State, tick: JumperTick): void {
  const { rabbit } = state;
  const bottom = state.camera.y + SCREEN.height;
  if (rabbit.y - rabbit.height <= bottom || state.hearts === 0) return;
  tick.emit('fell', { x: rabbit.x, y: bottom });
  loseHeart(state, tick);
  const refuge = state.ledges.find(({ kind, y }) => (kind === 'solid' || kind === 'moving') && y < bottom - 40);
  if (state.hearts === 0 || !refuge) return;
  Object.assign(rabbit, { x: refuge.x + refuge.width / 2, y: refuge.y, vx: 0, vy: 0 });
  tick.emit('rescued', rabbit);
}

/** The beaten rabbit drops past everything. */
export function playEnding(state: State, { tuning }: JumperTick): void {
  state.ending++;
  state.rabbit.vy += tuning.gravity / 2;
  state.rabbit.y += state.rabbit.vy;
}
