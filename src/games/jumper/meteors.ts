import { clamp, mask, type Random, removeWhere } from 'oraksil';
import { FLIGHT_HEIGHT } from './course.ts';
import { hurtRabbit } from './hearts.ts';
import { PIXEL } from './poses.ts';
import { touches } from './rabbit.ts';
import { type JumperTick, type Meteor, SCREEN, type State } from './state.ts';

/** The rock hurts, and its flames do not. */
export const METEOR_MASK = mask(
  `
  ...#####...
  ..#######..
  .#########.
  ###########
  ###########
  ###########
  ###########
  ###########
  .#########.
  ..#######..
  ...#####...`,
  PIXEL,
);

/** Pixels beyond the view at which a meteor starts and is forgotten. */
const MARGIN = 20;

/** Pixels a tick at which announced meteors fall, on the ground and at most, and what each flight adds. */
const FALL = { slowest: 3.5, fastest: 14, perFlight: 0.13 };
/** The fewest ticks between announcements. */
const SHORTEST_WAIT = 10;

function showerMeteor(viewTop: number, random: Random): Meteor {
  const place = { x: random.int(0, SCREEN.width), y: viewTop - random.int(40, 100) };
  return { ...place, vx: random.int(-2, 3), vy: random.int(2, 4), warning: 0 };
}

/** Classic: a meteor that is shot or leaves comes back above the view. */
export function refillShower(state: State, { tuning, random }: JumperTick): void {
  while (state.meteors.length < tuning.showerSize) state.meteors.push(showerMeteor(state.camera.y, random('meteors')));
}

/** Arcade: meteors are aimed near the rabbit, and come sooner and faster the higher it is. */
export function announceMeteors(state: State, tick: JumperTick): void {
  if (--state.meteorWait > 0) return;
  const { meteorInterval, meteorHalving, warningTicks } = tick.tuning;
  const random = tick.random('meteors');
  const flights = state.height / FLIGHT_HEIGHT;
  const climb = flights / meteorHalving;
  const wait = (meteorInterval / (1 + climb * climb)) * random.between(0.7, 1.3);
  state.meteorWait = Math.max(SHORTEST_WAIT, Math.round(wait));

  const x = clamp(state.rabbit.x + random.between(-150, 150), MARGIN, SCREEN.width - MARGIN);
  const vy = Math.min(FALL.slowest + flights * FALL.perFlight, FALL.fastest);
  const slant = (state.rabbit.x + random.between(-40, 40) - x) / (state.rabbit.y - state.camera.y);
  state.meteors.push({ x, y: state.camera.y - MARGIN, vx: clamp(slant, -0.5, 0.5) * vy, vy, warning: warningTicks });
  tick.emit('meteorAnnounced', { x, y: state.camera.y });
}

/** One tick of a meteor, at a share of its speed. */
export function moveMeteor(meteor: Meteor, viewTop: number, pace: number): void {
  if (meteor.warning > 0) {
    meteor.warning--;
    meteor.y = viewTop - MARGIN;
  } else {
    meteor.x += meteor.vx * pace;
    meteor.y += meteor.vy * pace;
  }
}

export function moveMeteors(state: State, { tuning }: JumperTick): void {
  const pace = state.slow > 0 ? tuning.slowShare : 1;
  state.slow = Math.max(0, state.slow - 1);
  removeWhere(state.meteors, (meteor) => {
    moveMeteor(meteor, state.camera.y, pace);
    return meteor.y > state.camera.y + SCREEN.height + MARGIN || meteor.x < -MARGIN || meteor.x > SCREEN.width + MARGIN;
  });
}

export function meetMeteors(state: State, tick: JumperTick): void {
  // A meteor does not wrap, so one that has left by a side is not on the other.
  const hits = (meteor: Meteor): boolean =>
    meteor.x >= 0 && meteor.x <= SCREEN.width && touches(state.rabbit, METEOR_MASK, meteor, tick.tuning);
  if (state.meteors.some(hits)) hurtRabbit(state, tick);
}
