// The rules: what the game remembers, and how that changes on each tick.

import { clamp, containsPoint, cos, defineGame, distance, hypot, sin, type TickOf, tuned, type Vector } from 'oraksil';
import { events } from '../events.ts';
import { BULLET_BOUNDS, EDGE, LOOKS, SCREEN, SPAWN_POINT } from '../sizes.ts';

const CHANNELS = { move: 'stick' } as const;
const TUNING = { speed: tuned(5, 1, 10) };
type GameTick = TickOf<typeof CHANNELS, typeof TUNING, typeof events>;

// `offset` is from the boss's centre. `reload` is in ticks.
const TURRETS = [
  { kind: 'ring', offset: { x: -100, y: 12 }, reload: 48 },
  { kind: 'aimed', offset: { x: -61, y: -5 }, reload: 70 },
  { kind: 'aimed', offset: { x: 62, y: -5 }, reload: 90 },
  { kind: 'ring', offset: { x: 100, y: 12 }, reload: 48 },
  { kind: 'fan', offset: { x: 0, y: -35 }, reload: 110 },
  { kind: 'fan', offset: { x: 0, y: 5 }, reload: 150 },
] as const;

interface Bullet {
  x: number;
  y: number;
  // The velocity, in pixels a tick.
  vx: number;
  vy: number;
  // Which picture it has.
  look: number;
}

// A row of TURRETS, and what changes as it fights.
type Turret = (typeof TURRETS)[number] & {
  reloadTicks: number;
  angle: number;
};

export interface State {
  bullets: Bullet[];
  crane: Vector & { safeTicks: number };
  boss: Vector & { turrets: Turret[] };
}

function start(): State {
  const turrets = TURRETS.map((row) => ({
    // `...` copies every field of the row.
    ...row,
    reloadTicks: row.reload,
    angle: 0,
  }));
  return {
    bullets: [],
    crane: { ...SPAWN_POINT, safeTicks: 0 },
    boss: { x: 350, y: 180, turrets },
  };
}

// This runs on every tick. `tick.now` counts them, from 1.
function step(state: State, tick: GameTick): void {
  moveCrane(state, tick);
  moveBullets(state);
  // The boss sways in a figure of eight.
  state.boss.x = 350 + sin(tick.now) * 170;
  state.boss.y = 180 + sin(tick.now * 2) * 50;
  fireTurrets(state);
  hitCrane(state, tick);
}

// Where a point of the boss is on the screen.
export function positionOn(boss: Vector, offset: Vector): Vector {
  return { x: boss.x + offset.x, y: boss.y + offset.y };
}

function fireTurrets(state: State): void {
  for (const turret of state.boss.turrets) {
    turret.reloadTicks -= 1;
    if (turret.reloadTicks <= 0) {
      fire(state, turret);
      turret.reloadTicks = turret.reload;
    }
  }
}

function fire(state: State, turret: Turret): void {
  const from = positionOn(state.boss, turret.offset);
  if (turret.kind === 'aimed') fireAimed(state, from, 5);
  if (turret.kind === 'fan') fireFan(state, from, 5, 80);
  if (turret.kind === 'ring') {
    fireRing(state, from, turret.angle);
    turret.angle += 11;
  }
}

// `first` is the angle of the first bullet.
function fireRing(state: State, from: Vector, first: number): void {
  for (let i = 0; i < 8; i++) {
    fireAt(state, from, first + i * 45, 2.4, LOOKS.pellet);
  }
}

// `spread` is the degrees from the first bullet to the last.
function fireFan(state: State, from: Vector, count: number, spread: number) {
  for (let i = 0; i < count; i++) {
    const gap = spread / (count - 1);
    const angle = 90 - spread / 2 + i * gap;
    fireAt(state, from, angle, 3, LOOKS.orb);
  }
}

// `angle` is in degrees: 0 is right, and 90 is down.
function fireAt(state: State, from: Vector, angle: number, speed: number, look: number): void {
  const vx = cos(angle) * speed;
  const vy = sin(angle) * speed;
  state.bullets.push({ x: from.x, y: from.y, vx, vy, look });
}

function fireAimed(state: State, from: Vector, speed: number): void {
  const crane = state.crane;
  // Right on top of the gun, there is no direction.
  if (crane.x === from.x && crane.y === from.y) return;
  const dx = crane.x - from.x;
  const dy = crane.y - from.y;
  const length = hypot(dx, dy);
  const vx = (dx / length) * speed;
  const vy = (dy / length) * speed;
  const look = LOOKS.needle;
  state.bullets.push({ x: from.x, y: from.y, vx, vy, look });
}

function moveBullets(state: State): void {
  for (const bullet of state.bullets) {
    bullet.x += bullet.vx;
    bullet.y += bullet.vy;
  }
  // Keeps only those that are still near the screen.
  state.bullets = state.bullets.filter(isInBounds);
}

function isInBounds(point: Vector): boolean {
  return containsPoint(BULLET_BOUNDS, point);
}

function moveCrane({ crane }: State, { input, tuning }: GameTick): void {
  const { x, y } = input.move;
  // Diagonals are no faster.
  const speed = tuning.speed / Math.max(hypot(x, y), 1);
  crane.x = clamp(crane.x + x * speed, EDGE, SCREEN.width - EDGE);
  crane.y = clamp(crane.y + y * speed, EDGE, SCREEN.height - EDGE);
}

// For now a hit costs nothing. It gives a second's protection.
function hitCrane({ crane, bullets }: State, tick: GameTick): void {
  if (crane.safeTicks > 0) {
    crane.safeTicks -= 1;
  } else if (bullets.some((bullet) => distance(bullet, crane) < 10)) {
    crane.safeTicks = 60;
    tick.emit('hit', crane);
  }
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'shooter',
  size: { width: SCREEN.width, height: SCREEN.height },
  channels: CHANNELS,
  events,
  modes: { classic: { revision: 1, tuning: TUNING } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
