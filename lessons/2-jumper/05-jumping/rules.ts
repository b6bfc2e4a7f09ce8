// The rules: what the game remembers, and how that changes on each tick.

import { clamp, defineGame, type Rect, type TickOf, tuned } from 'oraksil';
import { SCREEN } from '../sizes.ts';

// The numbers. `tuned` takes (value, lowest, highest).
const TUNING = {
  acceleration: 0.5,
  friction: tuned(-0.12, -1, -0.02),
  deadZone: 0.1,
  gravity: tuned(0.8, 0.2, 2.4),
  jumpSpeed: 20,
};

// What the player can press.
const CHANNELS = {
  left: 'button',
  right: 'button',
  jump: 'button',
} as const;

export interface Rabbit {
  // Its position: the middle of its feet. The ground is at y = 0.
  x: number;
  y: number;
  // Its velocity: pixels a tick to the right, and downwards.
  vx: number;
  vy: number;
  // Whether it is standing on something.
  grounded: boolean;
}

export interface State {
  rabbit: Rabbit;
  // As in Pygame, a Rect's x and y are its top left corner.
  platforms: Rect[];
}

const GROUND = { x: -480, y: 0, width: 1440, height: 16 };

type GameTick = TickOf<typeof CHANNELS, typeof TUNING, []>;

function start(): State {
  return {
    rabbit: { x: 240, y: 0, vx: 0, vy: 0, grounded: true },
    platforms: [
      { x: 288, y: -110, width: 112, height: 16 },
      { x: 96, y: -210, width: 112, height: 16 },
      { x: 272, y: -320, width: 128, height: 16 },
    ],
  };
}

function step(state: State, tick: GameTick): void {
  const rabbit = state.rabbit;
  jump(rabbit, tick);
  run(rabbit, tick);
  // `clamp` keeps the rabbit on the screen.
  rabbit.x = clamp(rabbit.x, 14, SCREEN.width - 14);
  const oldY = rabbit.y;
  fall(rabbit, tick);
  land(rabbit, oldY, [GROUND, ...state.platforms]);
}

function steering(keys: { left: boolean; right: boolean }): number {
  if (keys.right) return 1;
  return keys.left ? -1 : 0; // In Python: -1 if keys.left else 0
}

// `{ input, tuning }` takes those two fields out of the tick.
function run(rabbit: Rabbit, { input, tuning }: GameTick): void {
  const steer = steering(input);
  const ax = steer * tuning.acceleration + rabbit.vx * tuning.friction;
  rabbit.vx += ax;

  // Friction never quite reaches 0, so a tiny speed becomes 0.
  if (Math.abs(rabbit.vx) < tuning.deadZone) rabbit.vx = 0;
  rabbit.x += rabbit.vx + ax / 2;
}

function fall(rabbit: Rabbit, { tuning }: GameTick): void {
  rabbit.vy += tuning.gravity;
  rabbit.y += rabbit.vy + tuning.gravity / 2;
}

// Whether the rabbit, 28 wide, is straight above or below the platform.
function isInLine(rabbit: Rabbit, platform: Rect): boolean {
  const right = platform.x + platform.width;
  return rabbit.x + 14 > platform.x && rabbit.x - 14 < right;
}

function land(rabbit: Rabbit, oldY: number, platforms: Rect[]): void {
  rabbit.grounded = false;
  for (const platform of platforms) {
    const crossed = oldY <= platform.y && rabbit.y >= platform.y;
    if (crossed && isInLine(rabbit, platform)) {
      rabbit.y = platform.y;
      rabbit.vy = 0;
      rabbit.grounded = true;
    }
  }
}

function jump(rabbit: Rabbit, { pressed, tuning }: GameTick): void {
  if (pressed('jump') && rabbit.grounded) {
    rabbit.vy = -tuning.jumpSpeed;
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
  status: () => ({ score: 0, outcome: 'playing' }),
});
