// The rules: what the game remembers, and how that changes on each tick.

import type { Rect, TickOf, Vector } from 'oraksil';
import { counted, defineGame, distance, millisecondsAt, tuned } from 'oraksil';
import { type Body, bodyAt, stepBody } from 'oraksil/parts';
import { ANIMATIONS, type Pose } from '../poses.ts';
import { SCREEN, START_CAMERA_Y } from '../sizes.ts';

// The numbers. `tuned` takes (value, lowest, highest).
const TUNING = {
  acceleration: 0.5,
  friction: tuned(-0.12, -1, -0.02),
  deadZone: 0.1,
  gravity: tuned(0.8, 0.2, 2.4),
  jumpSpeed: 20,
  jumpCut: tuned(3, 0, 60),
  wrapMargin: counted(14, 0, 14),
  bulletSpeed: tuned(10, 2, 20),
  showerSize: counted(8, 0, 30),
};

// What the player can press.
const CHANNELS = {
  left: 'button',
  right: 'button',
  jump: 'button',
  fire: 'button',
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

export interface Meteor extends Vector {
  vx: number;
  vy: number;
}

export interface State {
  rabbit: Rabbit;
  platforms: Platform[];
  // The top left corner of the screen. A Vector is { x, y }.
  camera: Vector;
  bullets: Vector[];
  meteors: Meteor[];
  score: number;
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
    camera: { x: 0, y: START_CAMERA_Y },
    bullets: [],
    meteors: [],
    score: 0,
  };
}

function step(state: State, tick: GameTick): void {
  moveMeteors(state);
  moveBullets(state, tick);
  shootMeteors(state);
  spawnMeteors(state, tick);
  animateRabbit(state.rabbit, millisecondsAt(tick.now));
  moveRabbit(state, tick);
  if (tick.pressed('fire')) fire(state);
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

function fire(state: State): void {
  const rabbit = state.rabbit;
  state.bullets.push({ x: rabbit.x, y: rabbit.y - rabbit.height });
}

function moveBullets(state: State, { tuning }: GameTick): void {
  // Above this y, a bullet is out of sight.
  const top = state.camera.y - 18;
  for (const bullet of state.bullets) bullet.y -= tuning.bulletSpeed;
  state.bullets = state.bullets.filter((bullet) => bullet.y >= top);
}

function moveMeteors(state: State): void {
  for (const meteor of state.meteors) {
    meteor.x += meteor.vx;
    meteor.y += meteor.vy;
  }
  const bottom = state.camera.y + SCREEN.height + 20;
  state.meteors = state.meteors.filter((meteor) => meteor.y <= bottom);
}

function spawnMeteors(state: State, { tuning, random }: GameTick): void {
  while (state.meteors.length < tuning.showerSize) {
    const dice = random('meteors');
    const x = dice.int(0, SCREEN.width);
    const y = state.camera.y - dice.int(40, 100);
    state.meteors.push({ x, y, vx: dice.int(-2, 3), vy: dice.int(2, 4) });
  }
}

// A bullet that is near a meteor removes the meteor and itself.
function shootMeteors(state: State): void {
  for (const bullet of state.bullets) {
    const target = state.meteors.find((one) => distance(one, bullet) < 18);
    if (!target) continue;
    state.meteors = state.meteors.filter((meteor) => meteor !== target);
    state.bullets = state.bullets.filter((other) => other !== bullet);
    state.score += 10;
  }
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'jumper',
  size: SCREEN,
  channels: CHANNELS,
  modes: { classic: { revision: 1, tuning: TUNING } },
  start,
  step,
  status: (state) => ({ score: state.score, outcome: 'playing' }),
});
