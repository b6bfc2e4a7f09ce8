// The rules: what the game remembers, and how that changes on each tick.

import type { Rect, TickOf } from 'oraksil';
import { counted, defineGame, millisecondsAt, tuned } from 'oraksil';
import { type Body, bodyAt, stepBody } from 'oraksil/parts';
import { ANIMATIONS, type Pose } from '../poses.ts';
import { SCREEN } from '../sizes.ts';

// The numbers. `tuned` takes (value, lowest, highest).
const TUNING = {
  acceleration: 0.5,
  friction: tuned(-0.12, -1, -0.02),
  deadZone: 0.1,
  gravity: tuned(0.8, 0.2, 2.4),
  jumpSpeed: 20,
  jumpCut: tuned(3, 0, 60),
  wrapMargin: counted(14, 0, 14),
};

// What the player can press.
const CHANNELS = {
  left: 'button',
  right: 'button',
  jump: 'button',
} as const;

// A Body has x and y (its feet), vx, vy, `height` and `grounded`.
export interface Rabbit extends Body {
  // The name of the picture that shows.
  pose: Pose;
  frame: number;
  frameStartMs: number;
}

export interface Platform extends Rect {
  // The rabbit can jump up through it.
  oneWay: true;
}

export interface State {
  rabbit: Rabbit;
  platforms: Platform[];
}

const GROUND = newPlatform(-SCREEN.width, 0, 3 * SCREEN.width);

type GameTick = TickOf<typeof CHANNELS, typeof TUNING, []>;

function start(): State {
  const body = bodyAt({ x: 240, y: 0 }, { width: 28, height: 40 });
  body.grounded = true;
  return {
    // `...` copies in an object's fields, like Python's `**`.
    rabbit: { ...body, pose: 'stand0', frame: 0, frameStartMs: 0 },
    platforms: [
      // x, y and width.
      newPlatform(288, -110, 112),
      newPlatform(96, -210, 112),
    ],
  };
}

function step(state: State, tick: GameTick): void {
  animateRabbit(state.rabbit, millisecondsAt(tick.now));
  moveRabbit(state, tick);
}

function newPlatform(x: number, y: number, width: number): Platform {
  return { x, y, width, height: 16, oneWay: true };
}

function steering(keys: { left: boolean; right: boolean }): number {
  if (keys.right) return 1;
  return keys.left ? -1 : 0; // In Python: -1 if keys.left else 0
}

function moveRabbit(state: State, { input, pressed, tuning }: GameTick): void {
  const intent = {
    steer: steering(input),
    jumpPressed: pressed('jump'),
    jumpHeld: input.jump,
  };
  // `stepBody` does what `run`, `fall`, `land`, `jump` and `cutJump` did.
  stepBody(state.rabbit, intent, [GROUND, ...state.platforms], tuning);
  wrapRound(state.rabbit, tuning.wrapMargin);
}

function wrapRound(rabbit: Rabbit, margin: number): void {
  if (rabbit.x < -margin) rabbit.x = SCREEN.width + margin;
  else if (rabbit.x > SCREEN.width + margin) rabbit.x = -margin;
}

function animationOf(rabbit: Rabbit) {
  if (rabbit.vx < 0) return ANIMATIONS.walkLeft;
  if (rabbit.vx > 0) return ANIMATIONS.walkRight;
  return rabbit.grounded ? ANIMATIONS.stand : ANIMATIONS.jump;
}

function animateRabbit(rabbit: Rabbit, nowMs: number): void {
  // Standing has 350 and ['stand0', 'stand1', 'stand2'].
  const { frameMs, poses } = animationOf(rabbit);
  if (nowMs - rabbit.frameStartMs > frameMs) {
    rabbit.frameStartMs = nowMs;
    rabbit.frame = (rabbit.frame + 1) % poses.length;
  }

  // `??` keeps the old picture if the list has no such frame.
  rabbit.pose = poses[rabbit.frame] ?? rabbit.pose;
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'jumper',
  size: SCREEN,
  channels: CHANNELS,
  modes: { classic: { revision: 1, tuning: TUNING } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
