// Iron Turtle, Classic. The player is a crane (a bird), which shoots feathers at the boss, a flying turtle ship.
// This file holds all the rules, and view.ts draws. Start at `step`, in part 3. It runs on every tick, 60 a second.
import type { Outcome, SetupOf, TickOf, Vector } from 'oraksil'; // A Vector is { x, y }.
import { approach, clamp, containsPoint, counted, defineGame, distance, hypot, rotate, tuned } from 'oraksil';
import * as parts from 'oraksil/parts'; // The library's ready-made pieces: bullets, guns and paths.
import { aimed, every, nWay, ring, shot, spiral, volley } from 'oraksil/parts';
import { events } from '../events.ts'; // The names that `emit` accepts. Add new ones there.
import { BULLET_BOUNDS, BULLET_RADII, EDGE, LOOKS, SCREEN, SHOT_BOUNDS, SHOT_RADII, SPAWN_POINT } from '../sizes.ts';
import { HULL, TURRET_RADIUS } from '../turtle.ts'; // HULL is the ship's body: a list of { x, y, radius } circles.

// 1. The numbers
/** `tuned` and `counted` (whole numbers) take the value, and then the ends of its slider. Speeds are pixels a tick. */
export const TUNING = {
  speed: tuned(5, 1, 10), // The crane's. The boss's speed is in MOTION, and its bullets' are in PATTERNS.
  shotSpeed: tuned(18, 6, 40),
  reload: counted(6, 2, 30), // Ticks between shots.
  hitRadius: tuned(6, 1, 20), // Pixels from the crane's centre.
  lives: counted(3, 1, 6),
  graceTicks: counted(0, 0, 30), // From a hit until the crane explodes.
  respawnTicks: counted(50, 1, 180), // From then until the next crane comes.
  safeTicks: counted(150, 0, 600), // How long that one cannot be hit.
  bossToughness: tuned(1, 0.1, 5), // Multiplies all hit points.
  turretBlow: 0, // Hit points that the boss loses with each turret.
  chipPoints: 10, // For each shot that hits.
  turretPoints: 1000,
  phasePoints: 5000, // For destroying the boss. It doubles if the crane was never hit.
  coinPoints: 20,
  lifePoints: 3000, // For each life left at the end.
};
const CHANNELS = { move: 'stick', fire: 'button' } as const; // `input.move` has x and y, each from -1 to 1.

// What the turrets (the boss's guns) fire. `shot` is one bullet, and `look` is its picture and size.
const PATTERNS = parts.compilePatterns({
  aimed: every(70, aimed(volley(3, 7, shot({ speed: 5, look: LOOKS.needle })))), // 3 at the crane, 7 ticks apart.
  fan: every(110, nWay(5, 80, shot({ speed: 3, look: LOOKS.orb }))), // 5 over 80 degrees, every 110 ticks.
  ring: spiral({ every: 36, turn: 11 }, ring(8, shot({ speed: 2.4, look: LOOKS.pellet }))), // A turning circle of 8.
});

/** In drawing order. `offset` is from the boss's centre, and `delay` is the ticks before the first shot. */
const TURRETS = [
  { kind: 'ring', offset: { x: -100, y: 12 }, delay: 60 },
  { kind: 'aimed', offset: { x: -61, y: -5 }, delay: 60 },
  { kind: 'aimed', offset: { x: 62, y: -5 }, delay: 110 },
  { kind: 'ring', offset: { x: 100, y: 12 }, delay: 110 },
  { kind: 'fan', offset: { x: 0, y: -35 }, delay: 60 },
  { kind: 'fan', offset: { x: 0, y: 5 }, delay: 110 },
] as const; // `as const` lets TypeScript check that each `kind` is one of the PATTERNS.

/** The boss's path. For `duration` ticks it moves `dx * speed` pixels right and `dy * speed` down in each tick. */
export const MOTION: parts.MotionTable = [
  { dx: 1, dy: 0, speed: 1, duration: 180 },
  { dx: -1, dy: 0, speed: 1, duration: 180 },
  { dx: -1, dy: 0, speed: 1, duration: 180 },
  { dx: 1, dy: 0, speed: 1, duration: 180 },
  { dx: 0, dy: 1, speed: 3, duration: 150 },
  { dx: 0, dy: -1, speed: 3, duration: 150 },
];
export const HIT_POINTS = { boss: 520, turret: 40 };
export const SINK_TICKS = 130;
const ENDING_TICKS = 80;
const COIN = { acceleration: 0.45, topSpeed: 22 }; // Coins fly to the crane, faster and faster.

// 2. The state: all that the game remembers. A new field goes in `State`, and gets its first value in `start`
/** An `interface` lists an object's fields. `extends Vector` adds x and y, the centre. Below, `&` does the same. */
export interface Crane extends Vector {
  bank: number; // From -1, leaning left, to 1.
  lives: number;
  reloadTicks: number; // This timer and the next three count down to 0.
  dyingTicks: number;
  respawnTicks: number;
  safeTicks: number;
}

/** Something that can be shot. `hitAt` is the tick of its last hit, and starts at -100, which is "long ago". */
type Target = { health: number; hitAt: number };
type Turret = Target & (typeof TURRETS)[number] & { gun: parts.Emitter }; // A row of TURRETS, with health and a gun.
/** A Mover has x, y and `heading`, the degrees that it has turned. `sinkTicks` counts up once it is destroyed. */
export type Boss = Target & parts.Mover & { turrets: Turret[]; sinkTicks: number };

export interface State {
  crane: Crane;
  boss: Boss;
  shots: parts.Swarm; // The crane's. A swarm is a fast list of bullets, each with a position and a velocity.
  bullets: parts.Swarm; // The boss's.
  coins: (Vector & { vx: number; vy: number })[];
  score: number;
  wasHit: boolean;
  ending: { outcome: Outcome; ticks: number } | null; // 'won' or 'lost', and how soon. `null` (None) until then.
}

// 3. The loop: the library calls `start` once, and then `step` on every tick
/** What `step` is given: `input`, `tuning`, `random`, `now` (this tick's number), and `emit`, which tells the view. */
type GameTick = TickOf<typeof CHANNELS, typeof TUNING, typeof events>;

function start(setup: SetupOf<typeof TUNING>): State {
  const { lives, bossToughness } = setup.tuning; // Takes two fields out by name. Parameters below do the same.
  const mover = parts.createMover({ x: 350, y: 100 }); // Where the boss starts.
  const turrets = TURRETS.map((turret) => {
    const gun = parts.createEmitter(PATTERNS, turret.kind, mover); // An emitter fires one of the PATTERNS.
    return { ...turret, gun, health: HIT_POINTS.turret * bossToughness, hitAt: -100 }; // `...` is Python's `**`.
  });
  return {
    crane: { ...SPAWN_POINT, bank: 0, lives, reloadTicks: 0, dyingTicks: 0, respawnTicks: 0, safeTicks: 0 },
    boss: { ...mover, turrets, health: HIT_POINTS.boss * bossToughness, hitAt: -100, sinkTicks: 0 },
    shots: parts.createSwarm({ capacity: 128, radii: SHOT_RADII }), // Room for 128. `radii` are their sizes.
    bullets: parts.createSwarm({ capacity: 800, radii: BULLET_RADII, patterns: PATTERNS }),
    coins: [],
    score: 0,
    wasHit: false,
    ending: null,
  };
}

function step(state: State, tick: GameTick): void {
  moveCrane(state, tick);
  fireShots(state, tick);
  if (state.boss.health > 0) parts.followMotion(state.boss, MOTION);
  else sinkBoss(state, tick);
  fireTurrets(state, tick);
  hitBoss(state, tick);
  hitCrane(state, tick);
  respawnCrane(state, tick);
  collectCoins(state, tick);
  countDownToEnd(state, tick);
}

export const game = defineGame({
  id: 'shooter',
  size: { width: SCREEN.width, height: SCREEN.height },
  channels: CHANNELS,
  events,
  modes: { classic: { revision: 1, tuning: TUNING, medals: [3000, 16_000, 31_000] } }, // Bronze, silver and gold.
  start,
  step,
  status: ({ score, ending }) => ({
    score: Math.round(score),
    outcome: ending?.ticks === 0 ? ending.outcome : 'playing', // `?.` gives nothing while `ending` is null.
    progress: { reached: 0 }, // Classic unlocks no stages of Arcade, the game's other mode.
  }),
  observe: ({ crane, bullets, boss }) => [crane.x, crane.y, crane.lives, bullets.count, boss.health], // Checks replays.
});

// 4. The crane and the boss: moving and firing
export const isFlying = (crane: Crane): boolean => crane.lives > 0 && crane.respawnTicks === 0;

function moveCrane({ crane }: State, { input: { move }, tuning }: GameTick): void {
  if (!isFlying(crane) || crane.dyingTicks > 0) return;
  const speed = tuning.speed / Math.max(hypot(move.x, move.y), 1); // `hypot` is length. Diagonals are no faster.
  crane.x = clamp(crane.x + move.x * speed, EDGE, SCREEN.width - EDGE); // `clamp` keeps it between the two.
  crane.y = clamp(crane.y + move.y * speed, EDGE, SCREEN.height - EDGE);
  crane.bank = approach(crane.bank, move.x, 0.2); // Moves towards `move.x` by at most 0.2.
}

function fireShots({ crane, shots }: State, { input, tuning, emit }: GameTick): void {
  parts.moveSwarm(shots, SHOT_BOUNDS); // Also removes those that leave the bounds, a box around the screen.
  if (crane.reloadTicks > 0) crane.reloadTicks--;
  if (!input.fire || crane.reloadTicks > 0 || !isFlying(crane)) return;
  crane.reloadTicks = tuning.reload;
  const velocity = { x: 0, y: -tuning.shotSpeed };
  for (const side of [-5.5, 5.5]) parts.addBullet(shots, { x: crane.x + side, y: crane.y - 19 }, velocity);
  emit('fired', crane);
}

/** Where a point of the boss is on the screen. It moves and turns with the boss. */
export function positionOn(boss: Boss, offset: Vector): Vector {
  const { x, y } = boss.heading === 0 ? offset : rotate(offset, boss.heading); // `t ? a : b` is `a if t else b`.
  return { x: boss.x + x, y: boss.y + y };
}

function fireTurrets({ boss, bullets, crane }: State, { now, random, emit }: GameTick): void {
  const firing = boss.turrets.filter((turret) => boss.health > 0 && turret.health > 0 && now > turret.delay);
  const guns = firing.map(({ gun, offset }) => Object.assign(gun, positionOn(boss, offset))); // Sets their x and y.
  const before = bullets.fired;
  // `stepSwarm` needs `rank` (a difficulty from 0 to 1) and `random`, but none of the PATTERNS above uses them.
  const world = { target: crane, rank: 0.5, random: random('bullets'), bounds: BULLET_BOUNDS };
  parts.stepSwarm(bullets, PATTERNS, guns, world);
  if (bullets.fired - before >= 3) emit('volleyFired'); // Single bullets make no sound.
}

// 5. Hits
/** A swarm keeps one list of every x and one of every y. `?? 0` gives 0 if a list is too short. `=>` is lambda. */
const positionOf = ({ x, y }: parts.Swarm, index: number): Vector => ({ x: x[index] ?? 0, y: y[index] ?? 0 });

/** The turrets stand above the hull, so a shot that is in line with one flies over it. `some` is Python's any. */
function isHeadingForTurret(boss: Boss, shot: Vector): boolean {
  return boss.turrets.some(({ health, offset }) => {
    const turret = positionOn(boss, offset);
    return health > 0 && turret.y < shot.y && Math.abs(turret.x - shot.x) < TURRET_RADIUS;
  });
}

/** Each shot that touches the circle takes one hit point from the target. */
function takeShots(state: State, target: Target, centre: Vector, radius: number, tick: GameTick): void {
  const { boss, shots } = state;
  let index = parts.findHit(shots, centre, radius); // The index of a shot that touches the circle, or -1.
  while (index >= 0) {
    const position = positionOf(shots, index);
    if (target === boss && isHeadingForTurret(boss, position)) index++;
    else {
      if (target.hitAt !== tick.now) tick.emit('chipped', position);
      target.hitAt = tick.now;
      target.health--;
      state.score += tick.tuning.chipPoints;
      parts.removeBullet(shots, index); // Another shot takes this index, so the search goes on from here.
    }
    index = parts.findHit(shots, centre, radius, index);
  }
}

function hitBoss(state: State, tick: GameTick): void {
  const { boss } = state;
  if (boss.health <= 0) return;
  for (const turret of boss.turrets.filter(({ health }) => health > 0)) {
    const centre = positionOn(boss, turret.offset);
    takeShots(state, turret, centre, TURRET_RADIUS, tick);
    if (turret.health > 0) continue;
    boss.health -= tick.tuning.turretBlow;
    state.score += tick.tuning.turretPoints;
    tick.emit('turretLost', centre, tick.tuning.turretPoints);
  }
  for (const part of HULL) takeShots(state, boss, positionOn(boss, part), part.radius, tick);
  if (boss.health <= 0) destroyBoss(state, tick);
}

function hitCrane(state: State, { tuning, emit }: GameTick): void {
  const { crane, boss, bullets } = state;
  if (!isFlying(crane) || crane.dyingTicks > 0 || crane.safeTicks > 0 || boss.health <= 0) return;
  const touchesHull = HULL.some((part) => distance(positionOn(boss, part), crane) < part.radius + tuning.hitRadius);
  if (!touchesHull && parts.findHit(bullets, crane, tuning.hitRadius) < 0) return;
  crane.dyingTicks = tuning.graceTicks + 1; // This tick counts too.
  state.wasHit = true;
  emit('hit', crane);
}

/** After a hit, three timers run one after another: dying, waiting, and being safe. `--x` takes 1 from x first. */
function respawnCrane({ crane, bullets }: State, { tuning, emit }: GameTick): void {
  if (crane.dyingTicks > 0 && --crane.dyingTicks === 0) {
    crane.lives--;
    crane.respawnTicks = tuning.respawnTicks;
    parts.clearSwarm(bullets);
    emit('craneLost', crane);
  } else if (crane.respawnTicks > 0 && --crane.respawnTicks === 0 && crane.lives > 0) {
    Object.assign(crane, SPAWN_POINT, { safeTicks: tuning.safeTicks }); // Sets its x, y and `safeTicks`.
  } else if (crane.safeTicks > 0) {
    crane.safeTicks--;
  }
}

// 6. The end of the fight
/** Scores a bonus, and turns every bullet on the screen into a coin. `containsPoint` is Pygame's collidepoint. */
function destroyBoss(state: State, { tuning, emit }: GameTick): void {
  const bonus = tuning.phasePoints * (state.wasHit ? 1 : 2);
  state.score += bonus;
  state.boss.health = 0;
  emit('phaseBroken', state.boss, bonus);
  for (let index = 0; index < state.bullets.count; index++) {
    const position = positionOf(state.bullets, index);
    if (containsPoint(SCREEN, position)) state.coins.push({ ...position, vx: 0, vy: 0 });
  }
  parts.clearSwarm(state.bullets);
}

/** The destroyed boss drifts down, with a blast somewhere on its hull every 9 ticks. */
function sinkBoss({ boss }: State, { random, emit }: GameTick): void {
  if (boss.sinkTicks === SINK_TICKS) return;
  boss.y += 0.4;
  boss.sinkTicks++;
  if (boss.sinkTicks === SINK_TICKS) emit('bossSunk', boss);
  if (boss.sinkTicks % 9 !== 0) return;
  const blasts = random('blasts'); // Random numbers. `pick` is Python's random.choice, and `between` is uniform.
  const { x, y, radius } = blasts.pick(HULL);
  emit('blasted', positionOn(boss, { x: x + blasts.between(-radius, radius), y: y + blasts.between(-radius, radius) }));
}

function collectCoins(state: State, { tuning, emit }: GameTick): void {
  const { crane, coins } = state;
  state.coins = coins.filter((coin) => distance(coin, crane) > COIN.topSpeed); // Keeps those that are not yet taken.
  const taken = coins.length - state.coins.length;
  state.score += taken * tuning.coinPoints;
  if (taken > 0) emit('coinTaken', crane);
  for (const coin of state.coins) {
    const gap = distance(coin, crane);
    const speed = Math.min(hypot(coin.vx, coin.vy) + COIN.acceleration, COIN.topSpeed);
    coin.vx = ((crane.x - coin.x) / gap) * speed;
    coin.vy = ((crane.y - coin.y) / gap) * speed;
    coin.x += coin.vx;
    coin.y += coin.vy;
  }
}

function countDownToEnd(state: State, { tuning, emit }: GameTick): void {
  if (state.ending) state.ending.ticks--;
  else if (state.crane.lives === 0) state.ending = { outcome: 'lost', ticks: ENDING_TICKS };
  else if (state.boss.sinkTicks === SINK_TICKS) {
    const bonus = state.crane.lives * tuning.lifePoints;
    state.score += bonus;
    emit('bonusScored', state.crane, bonus);
    state.ending = { outcome: 'won', ticks: ENDING_TICKS };
  }
}
