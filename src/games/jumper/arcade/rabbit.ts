import { centredAt, frameAt, type Mask, maskHit, millisecondsAt, standingAt, type Vector, wrap } from 'oraksil';
import { type Body, type BodyContact, type BodyIntent, bodyAt, launchBody, stepBody } from 'oraksil/parts';
import { RABBIT_MASKS } from '../masks.ts';
import { ANIMATIONS, type Pose } from '../poses.ts';
import { SCREEN } from '../sizes.ts';
import type { JumperTick, JumperTuning, Platform, Rabbit, State } from './state.ts';

const SIZE = { width: 28, height: 40 };

export function newRabbit(feet: Vector): Rabbit {
  return {
    ...bodyAt(feet, SIZE),
    grounded: true,
    pose: 'stand0',
    landedAt: -99,
    safeTicks: 0,
    freeFallTicks: 0,
    lastFloor: 'ground',
    hasJumped: false,
    hasShield: false,
    shots: 1,
    reloadTicksLeft: 0,
  };
}

/** The pixels after which the world repeats sideways. */
export function worldWidthOf({ wrapMargin }: Pick<JumperTuning, 'wrapMargin'>): number {
  return SCREEN.width + 2 * wrapMargin;
}

/** How far `to` is to the right of `from`, by the shorter way round. */
export function wrappedDistance(from: number, to: number, worldWidth: number): number {
  const gap = to - from;
  return gap - Math.round(gap / worldWidth) * worldWidth;
}

/** Right wins when both are held. */
export function steering(input: { readonly left: boolean; readonly right: boolean }): number {
  return input.right ? 1 : input.left ? -1 : 0;
}

/** One tick of movement among the platforms that are present. The bot looks ahead with it too. */
export function moveBody(
  body: Body,
  intent: BodyIntent,
  platforms: readonly Platform[],
  tuning: JumperTuning,
): BodyContact<Platform> {
  const contact = stepBody(body, intent, platforms, tuning, worldWidthOf(tuning));
  if (contact.floor?.kind === 'spring') launchBody(body, tuning.springSpeed);
  wrapRound(body, tuning);
  return contact;
}

/** With a margin the rabbit leaves one side before it enters the other. With none, it shows at both. */
function wrapRound(body: Body, { wrapMargin }: JumperTuning): void {
  if (body.x >= -wrapMargin && body.x <= SCREEN.width + wrapMargin) return;
  if (wrapMargin === 0) body.x = wrap(body.x, SCREEN.width);
  else body.x = body.x < 0 ? SCREEN.width + wrapMargin : -wrapMargin;
}

/** Moves the rabbit, and gives what it is standing on. */
export function moveRabbit(state: State, tick: JumperTick): Platform | undefined {
  const { rabbit } = state;
  const intent = { steer: steering(tick.input), jumpPressed: tick.pressed('jump'), jumpHeld: tick.input.jump };
  const present = state.platforms.filter((platform) => platform.isPresent);
  const { jumped, landed, floor } = moveBody(rabbit, intent, present, tick.tuning);
  rabbit.safeTicks = Math.max(0, rabbit.safeTicks - 1);
  rabbit.freeFallTicks = Math.max(0, rabbit.freeFallTicks - 1);
  state.height = Math.max(state.height, -rabbit.y);
  if (jumped) tick.emit('jumped', rabbit);
  rabbit.hasJumped = !floor && (jumped || rabbit.hasJumped);
  if (floor) {
    state.combo = 0;
    rabbit.lastFloor = floor.kind;
  }
  if (landed) {
    rabbit.landedAt = tick.now;
    tick.emit(floor?.kind === 'spring' ? 'sprang' : 'landed', rabbit);
  }
  return floor;
}

/** Picks the picture. A change of movement shows at once. */
export function animateRabbit(rabbit: Rabbit, tick: JumperTick): void {
  const now = millisecondsAt(tick.now);
  const steer = steering(tick.input);
  if (!rabbit.grounded) {
    if (steer === 0) rabbit.pose = rabbit.vy < 0 ? 'jump' : 'fall';
    else rabbit.pose = steer > 0 ? 'jumpRight' : 'jumpLeft';
  } else {
    const walking = steer > 0 ? ANIMATIONS.walkRight : ANIMATIONS.walkLeft;
    const { frameMs, poses } = steer === 0 ? ANIMATIONS.stand : walking;
    rabbit.pose = poses[frameAt(now, poses.length, frameMs)] as Pose;
  }
}

/** The top left corner of the rabbit's picture, in whole pixels. */
export function rabbitCorner({ x, y, pose }: Rabbit): Vector {
  return standingAt({ x: Math.trunc(x), y: Math.trunc(y) }, RABBIT_MASKS[pose]);
}

/** Whether the picture being shown shares a pixel with a shape, at either side if the rabbit is wrapping round. */
export function touches(rabbit: Rabbit, shape: Mask, centre: Vector, tuning: JumperTuning): boolean {
  const x = rabbit.x + wrappedDistance(rabbit.x, centre.x, worldWidthOf(tuning));
  const corner = centredAt({ x, y: centre.y }, shape);
  return maskHit(RABBIT_MASKS[rabbit.pose], rabbitCorner(rabbit), shape, corner) !== undefined;
}
