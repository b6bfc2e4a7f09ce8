import { clamp, removeWhere } from 'oraksil';
import { METEOR_MASK } from '../masks.ts';
import { SCREEN, SECTION_HEIGHT } from '../sizes.ts';
import { hurtRabbit } from './hearts.ts';
import { touches } from './rabbit.ts';
import type { JumperTick, Meteor, State } from './state.ts';

/** Pixels beyond the view at which a meteor starts and is removed. */
const MARGIN = 20;

/** Pixels a tick at which announced meteors fall, on the ground and at most, and what each section adds. */
const FALL = { slowest: 3.5, fastest: 14, perSection: 0.13 };
/** The fewest ticks between announcements. */
const SHORTEST_WAIT = 10;

/** Meteors are aimed near the rabbit, and come sooner and faster the higher it is. */
export function announceMeteors(state: State, tick: JumperTick): void {
  if (--state.meteorWaitTicks > 0) return;
  const { meteorInterval, meteorHalving, warningTicks } = tick.tuning;
  const random = tick.random('meteors');
  const sections = state.height / SECTION_HEIGHT;
  const climb = sections / meteorHalving;
  const wait = (meteorInterval / (1 + climb * climb)) * random.between(0.7, 1.3);
  state.meteorWaitTicks = Math.max(SHORTEST_WAIT, Math.round(wait));

  const x = clamp(state.rabbit.x + random.between(-150, 150), MARGIN, SCREEN.width - MARGIN);
  const vy = Math.min(FALL.slowest + sections * FALL.perSection, FALL.fastest);
  const slant = (state.rabbit.x + random.between(-40, 40) - x) / (state.rabbit.y - state.camera.y);
  state.meteors.push({
    x,
    y: state.camera.y - MARGIN,
    vx: clamp(slant, -0.5, 0.5) * vy,
    vy,
    warningTicksLeft: warningTicks,
  });
  tick.emit('meteorAnnounced', { x, y: state.camera.y });
}

/** One tick of a meteor, at a share of its speed. */
export function moveMeteor(meteor: Meteor, cameraY: number, speedShare: number): void {
  if (meteor.warningTicksLeft > 0) {
    meteor.warningTicksLeft--;
    meteor.y = cameraY - MARGIN;
  } else {
    meteor.x += meteor.vx * speedShare;
    meteor.y += meteor.vy * speedShare;
  }
}

export function moveMeteors(state: State, { tuning }: JumperTick): void {
  const speedShare = state.slowTicksLeft > 0 ? tuning.slowShare : 1;
  state.slowTicksLeft = Math.max(0, state.slowTicksLeft - 1);
  removeWhere(state.meteors, (meteor) => {
    moveMeteor(meteor, state.camera.y, speedShare);
    return meteor.y > state.camera.y + SCREEN.height + MARGIN || meteor.x < -MARGIN || meteor.x > SCREEN.width + MARGIN;
  });
}

export function collideWithMeteors(state: State, tick: JumperTick): void {
  // A meteor does not wrap, so one that has left by a side is not on the other.
  const hits = (meteor: Meteor): boolean =>
    meteor.x >= 0 && meteor.x <= SCREEN.width && touches(state.rabbit, METEOR_MASK, meteor, tick.tuning);
  if (state.meteors.some(hits)) hurtRabbit(state, tick);
}
