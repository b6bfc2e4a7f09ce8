import { animate, centredAt, frameAt, type Mask, maskHit, millisecondsAt, type Vector, wrap } from 'oraksil';
import { type Body, type BodyContact, type BodyIntent, bodyAt, launchBody, stepBody } from 'oraksil/parts';
import { masks, poseCorner } from './poses.ts';
import { type JumperTick, type JumperTuning, type Ledge, type Pose, type Rabbit, SCREEN, type State } from './state.ts';

const SIZE = { width: 28, height: 40 };

/** Periods are milliseconds. */
const STANDING = { frames: 3, period: 350 };
const WALKING = { frames: 2, period: 120 };
const JUMPING = { frames: 1, period: 150 };

export function newRabbit(feet: Vector): Rabbit {
  return {
    ...bodyAt(feet, SIZE),
    grounded: true,
    pose: 'stand0',
    animation: { frame: 0, changedAt: 0 },
    landedAt: -99,
    safeTicks: 0,
    shield: false,
    shots: 1,
    reload: 0,
  };
}

/** The pixels after which the world repeats sideways. */
export function lapWidth({ wrapMargin }: Pick<JumperTuning, 'wrapMargin'>): number {
  return SCREEN.width + 2 * wrapMargin;
}

/** How far right of `from` the nearest repeat of `to` is. */
export function across(from: number, to: number, lap: number): number {
  const gap = to - from;
  return gap - Math.round(gap / lap) * lap;
}

/** Right wins when both are held. */
export function steering(input: { readonly left: boolean; readonly right: boolean }): number {
  return input.right ? 1 : input.left ? -1 : 0;
}

/** One tick of movement among the platforms that are present. The bot looks ahead with it too. */
export function hop(
  body: Body,
  intent: BodyIntent,
  ledges: readonly Ledge[],
  tuning: JumperTuning,
): BodyContact<Ledge> {
  const contact = stepBody(body, intent, ledges, tuning, lapWidth(tuning));
  if (contact.floor?.kind === 'spring') launchBody(body, tuning.springSpeed);
  wrapRound(body, tuning);
  return contact;
}

/** With a margin the rabbit leaves one side before it enters the other. With none, the sides are one seam. */
function wrapRound(body: Body, { wrapMargin }: JumperTuning): void {
  if (body.x >= -wrapMargin && body.x <= SCREEN.width + wrapMargin) return;
  if (wrapMargin === 0) body.x = wrap(body.x, SCREEN.width);
  else body.x = body.x < 0 ? SCREEN.width + wrapMargin : -wrapMargin;
}

/** Moves the rabbit, and gives what it is standing on. */
export function moveRabbit(state: State, tick: JumperTick): Ledge | undefined {
  const { rabbit } = state;
  const intent = { steer: steering(tick.input), jumpPressed: tick.pressed('jump'), jumpHeld: tick.input.jump };
  const present = state.ledges.filter((ledge) => ledge.present);
  const { jumped, landed, floor } = hop(rabbit, intent, present, tick.tuning);
  rabbit.safeTicks = Math.max(0, rabbit.safeTicks - 1);
  state.height = Math.max(state.height, -rabbit.y);
  if (jumped) tick.emit('jumped', rabbit);
  if (floor) state.combo = 0;
  if (landed) {
    rabbit.landedAt = tick.now;
    tick.emit(floor?.kind === 'spring' ? 'sprang' : 'landed', rabbit);
  }
  return floor;
}

/** The tutorial's animation: the picture changes only when its period is up. `now` is in milliseconds. */
export function animateRabbit(rabbit: Rabbit, now: number): void {
  const isWalking = rabbit.vx !== 0;
  const isJumping = rabbit.vy !== 0 || !rabbit.grounded;
  if (!animate(rabbit.animation, isWalking ? WALKING : isJumping ? JUMPING : STANDING, now)) return;
  const { frame } = rabbit.animation;
  if (isWalking) rabbit.pose = `${rabbit.vx > 0 ? 'right' : 'left'}${frame}` as Pose;
  else rabbit.pose = isJumping ? 'jump' : (`stand${frame}` as Pose);
}

/** The same pictures and periods, but a change of movement shows at once. */
export function poseRabbit(rabbit: Rabbit, tick: JumperTick): void {
  const now = millisecondsAt(tick.now);
  const steer = steering(tick.input);
  if (!rabbit.grounded) {
    if (steer === 0) rabbit.pose = rabbit.vy < 0 ? 'jump' : 'fall';
    else rabbit.pose = steer > 0 ? 'leapRight' : 'leapLeft';
  } else if (steer === 0) {
    rabbit.pose = `stand${frameAt(now, STANDING.frames, STANDING.period)}` as Pose;
  } else {
    rabbit.pose = `${steer > 0 ? 'right' : 'left'}${frameAt(now, WALKING.frames, WALKING.period)}` as Pose;
  }
}

/** Whether the picture being shown shares a pixel with a shape, on either side of the seam. */
export function touches(rabbit: Rabbit, shape: Mask, centre: Vector, tuning: JumperTuning): boolean {
  const x = rabbit.x + across(rabbit.x, centre.x, lapWidth(tuning));
  const corner = centredAt({ x, y: centre.y }, shape);
  return maskHit(masks[rabbit.pose], poseCorner(rabbit), shape, corner) !== undefined;
}
