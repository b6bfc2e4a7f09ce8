// Moon Rabbit, Classic: jump up the platforms, through a shower of meteors. view.ts draws it and plays the sounds.
// As in Pygame, y grows downwards. The ground is at y = 0, so everything above it has a negative y.
// Time is counted in ticks, 60 to a second. Distances are in pixels, and speeds in pixels a tick.

import type { Rect, SetupOf, TickOf, Tuning, Vector } from 'oraksil';
import { centreOf, clamp, counted, defineGame, maskHit, millisecondsAt, removeWhere, roundTo, tuned } from 'oraksil';
import { type Body, type BodyContact, type BodyIntent, bodyAt, launchBody, stepBody } from 'oraksil/parts';
import { METEOR_MASK, RABBIT_MASKS } from '../masks.ts';
import { ANIMATIONS, type Pose } from '../poses.ts';
import { SCREEN, SECTION_HEIGHT, START_CAMERA_Y } from '../sizes.ts';

// ---- 1. The numbers. `tuned` and `counted` (whole numbers) take (value, lowest, highest).
const TUNING = {
  acceleration: 0.5, // Speed gained in each tick while a key is down.
  friction: tuned(-0.12, -1, -0.02), // The share of vx added to it.
  deadZone: 0.1, // A sideways speed below this becomes 0.
  gravity: tuned(0.8, 0.2, 2.4),
  jumpSpeed: 20,
  jumpCut: tuned(3, 0, 60), // Letting go slows the rise to this.
  wrapMargin: counted(14, 0, 14), // How far past a side it wraps.
  bulletSpeed: tuned(10, 2, 20),
  showerSize: counted(8, 0, 30), // How many meteors there are.
  showerDelay: counted(180, 0, 600), // Ticks before the first meteors, to find the keys in.
  hearts: counted(1, 1, 9), // With more than 1, set `safeTicks` too, or one meteor can take them all.
  platformPoints: counted(10, 0, 1000),
  killPoints: counted(10, 0, 1000),
  // The tutorial has none of the rest, so each starts at a value that turns it off.
  safeTicks: counted(0, 0, 600), // How long meteors do no harm after a heart is lost. Try 90.
  reloadTicks: counted(0, 0, 60), // Holding the fire key shoots this often.
  longestCombo: counted(1, 1, 20), // Kills in one jump score double, then triple, up to this.
  coyoteTicks: counted(0, 0, 30), // A jump still works this long after walking off an edge.
  bufferTicks: counted(0, 0, 30), // A jump may be pressed this long before landing.
  apexSpeed: tuned(0, 0, 8), // Slower than this, near the top of a jump, gravity is multiplied by `apexGravity`.
  apexGravity: tuned(1, 0.1, 1),
  terminalSpeed: tuned(10_000, 4, 10_000), // The fastest fall.
  subpixels: counted(0, 0, 1024), // Moves are rounded to this many parts of a pixel.
};
const BULLET_REACH = 18; // From its centre to the centre of a meteor that it hits.
const WIDEST_GAP = 704 / 15; // About 47, between one narrow platform and the next.

/** What the player can press. `input.fire` is true while the key is down, `pressed('fire')` only as it goes down. */
const CHANNELS = { left: 'button', right: 'button', jump: 'button', fire: 'button' } as const;
/** What can happen. `emit('hurt', position)` tells the view to play a sound and an effect there. */
const EVENTS = ['jumped', 'landed', 'fired', 'meteorShot', 'comboRose', 'hurt', 'fell', 'rescued'] as const;

// ---- 2. The state: all that the game remembers. A Vector is { x, y }, and a Pose is the name of a picture.
/** A Body has x and y (the middle of its feet), vx, vy, `height` and `grounded`. `&` adds more fields. */
export type Rabbit = Body & { pose: Pose; frame: number; frameStartMs: number; landedAt: number; safeTicks: number };
export type Platform = Rect & { oneWay: true; isPassed: boolean }; // `oneWay` lets the rabbit jump up through it.
export type Meteor = Vector & { vx: number; vy: number }; // x and y are the centre, as they are for a bullet.

export interface State {
  clock: number; // The number of the latest tick.
  rabbit: Rabbit;
  camera: Vector; // The top left corner of the screen.
  platforms: Platform[];
  sectionsBuilt: number; // A section is seven platforms.
  bullets: Vector[];
  meteors: Meteor[];
  hearts: number;
  score: number;
  combo: number; // Kills in this jump.
  height: number; // The highest that the rabbit has been.
  reloadTicksLeft: number;
  endingTicks: number; // Counts up after the last heart is lost.
}

// ---- 3. The loop: the library calls `start` once, and then `step` on every tick.
export type GameTuning = Tuning<typeof TUNING>;
type GameSetup = SetupOf<typeof TUNING>; // Has `tuning`, `random` and `course`.
type GameTick = TickOf<typeof CHANNELS, typeof TUNING, typeof EVENTS>; // Also `input`, `pressed`, `emit` and `now`.

function start(setup: GameSetup): State {
  // `...` copies in an object's fields, like Python's `**`. Tick -99 means "long ago".
  const body = { ...bodyAt({ x: SCREEN.width / 2, y: 0 }, { width: 28, height: 40 }), grounded: true };
  const rabbit: Rabbit = { ...body, pose: 'stand0', frame: 0, frameStartMs: 0, landedAt: -99, safeTicks: 0 };
  const world = { camera: { x: 0, y: START_CAMERA_Y }, platforms: buildSection(0, setup), sectionsBuilt: 1 };
  const counters = { clock: 0, score: 0, combo: 0, height: 0, reloadTicksLeft: 0, endingTicks: 0 };
  return { rabbit, ...world, ...counters, bullets: [], meteors: [], hearts: setup.tuning.hearts };
}

function step(state: State, tick: GameTick): void {
  state.clock = tick.now;
  moveMeteors(state);
  moveBullets(state, tick);
  spawnMeteors(state, tick);
  if (state.hearts === 0) {
    playEnding(state, tick);
    return;
  }
  animateRabbit(state.rabbit, millisecondsAt(tick.now));
  moveRabbit(state, tick);
  fire(state, tick);
  scorePassedPlatforms(state, tick);
  resolveHits(state, tick);
  resolveFall(state, tick);
  scroll(state, tick);
}

export const game = defineGame({
  id: 'jumper',
  size: SCREEN,
  channels: CHANNELS,
  events: EVENTS,
  modes: { classic: { revision: 2, tuning: TUNING, medals: [150, 500, 1200] } }, // Scores: bronze, silver, gold.
  start,
  step,
  status: (state) => ({ score: state.score, outcome: state.endingTicks < 60 ? 'playing' : 'lost' }),
  observe: ({ rabbit, hearts }) => [rabbit.x, rabbit.y, hearts, 0], // Replays check these. Old ones need the 0.
});

// ---- 4. Running, jumping and wrapping round.
export const GROUND = newPlatform(-SCREEN.width, 0, 3 * SCREEN.width);

export function steering(keys: { left: boolean; right: boolean }): number {
  if (keys.right) return 1;
  return keys.left ? -1 : 0; // In Python: -1 if keys.left else 0
}

function moveRabbit(state: State, { input, pressed, tuning, now, emit }: GameTick): void {
  const { rabbit } = state; // Short for `rabbit = state.rabbit`. The line above takes fields from the tick that way.
  const intent = { steer: steering(input), jumpPressed: pressed('jump'), jumpHeld: input.jump };
  const { jumped, landed } = moveBody(rabbit, intent, [GROUND, ...state.platforms], tuning);
  if (jumped) emit('jumped', rabbit);
  if (landed) emit('landed', rabbit);
  if (landed) rabbit.landedAt = now;
  if (rabbit.grounded) state.combo = 0;
  state.height = Math.max(state.height, -rabbit.y);
}

// `stepBody` is the tutorial's physics. Across, a = steer * acceleration + vx * friction. Down, a = gravity.
// Then v += a, and position += v + a / 2. Feet that would fall through a platform stop on top of it.
export function moveBody(body: Body, intent: BodyIntent, platforms: Platform[], tuning: GameTuning): BodyContact {
  const margin = tuning.wrapMargin;
  const contact = stepBody(body, intent, platforms, tuning, SCREEN.width + 2 * margin);
  // Past one side, it goes to the other. With no margin it moves by exactly one screen, so that it does not jerk.
  if (body.x < -margin) body.x = margin > 0 ? SCREEN.width + margin : body.x + SCREEN.width;
  else if (body.x > SCREEN.width + margin) body.x = margin > 0 ? -margin : body.x - SCREEN.width;
  return contact;
}

/** How far `to` is to the right of `from`, by the shorter way round a world that wraps. */
export function wrappedDistance(from: number, to: number, worldWidth: number): number {
  return to - from - Math.round((to - from) / worldWidth) * worldWidth;
}

// ---- 5. Animation by time, in milliseconds (Ms). poses.ts cuts the frames from a sheet, and lists each animation's.
export function animateRabbit(rabbit: Rabbit, nowMs: number): void {
  let name: keyof typeof ANIMATIONS = rabbit.grounded && rabbit.vy === 0 ? 'stand' : 'jump';
  if (rabbit.vx < 0) name = 'walkLeft';
  if (rabbit.vx > 0) name = 'walkRight';
  const { frameMs, poses } = ANIMATIONS[name];
  if (nowMs - rabbit.frameStartMs <= frameMs) return;
  rabbit.frameStartMs = nowMs;
  rabbit.frame = (rabbit.frame + 1) % poses.length;
  rabbit.pose = poses[rabbit.frame] as Pose; // `as Pose` tells TypeScript that the list has this item.
}

// ---- 6. Groups. `push` adds to a list, and `removeWhere` takes out each member for which its test is true.
function fire(state: State, { input, pressed, tuning, emit }: GameTick): void {
  state.reloadTicksLeft = Math.max(0, state.reloadTicksLeft - 1);
  const isRepeating = input.fire && tuning.reloadTicks > 0 && state.reloadTicksLeft === 0;
  if (!pressed('fire') && !isRepeating) return;
  state.reloadTicksLeft = tuning.reloadTicks;
  const bullet = { x: state.rabbit.x, y: state.rabbit.y - state.rabbit.height };
  state.bullets.push(bullet);
  emit('fired', bullet);
}

function moveBullets(state: State, tick: GameTick): void {
  for (const bullet of state.bullets) bullet.y -= tick.tuning.bulletSpeed;
  removeWhere(state.bullets, (bullet) => bullet.y < state.camera.y - BULLET_REACH || shootMeteor(state, bullet, tick));
}

/** Removes a meteor that is on the screen and near the bullet, and says whether there was one. */
function shootMeteor(state: State, bullet: Vector, { tuning, emit }: GameTick): boolean {
  const isNear = ({ x, y }: Meteor): boolean => Math.max(Math.abs(x - bullet.x), Math.abs(y - bullet.y)) < BULLET_REACH;
  const target = state.meteors.find((meteor) => meteor.y > state.camera.y && isNear(meteor));
  if (!target) return false; // `find` gives the first that passes the test, or `undefined` (Python's None).
  removeWhere(state.meteors, (meteor) => meteor === target);
  state.combo = state.rabbit.grounded ? 0 : Math.min(state.combo + 1, tuning.longestCombo);
  const points = tuning.killPoints * Math.max(1, state.combo);
  state.score += points;
  emit('meteorShot', target, points);
  if (state.combo > 1) emit('comboRose', { x: state.rabbit.x, y: state.rabbit.y - 60 }, state.combo);
  return true;
}

function spawnMeteors({ meteors, camera }: State, { tuning, random, now }: GameTick): void {
  if (now < tuning.showerDelay) return;
  while (meteors.length < tuning.showerSize) {
    const dice = random('meteors'); // `dice.int` is Python's random.randint.
    const x = dice.int(0, SCREEN.width);
    const y = camera.y - dice.int(40, 100);
    meteors.push({ x, y, vx: dice.int(-2, 3), vy: dice.int(2, 4) });
  }
}

function moveMeteors({ meteors, camera }: State): void {
  for (const meteor of meteors) {
    meteor.x += meteor.vx;
    meteor.y += meteor.vy;
  }
  removeWhere(meteors, ({ x, y }) => x < -20 || x > SCREEN.width + 20 || y > camera.y + SCREEN.height + 20);
}

// ---- 7. Hits and hearts. A mask marks the solid pixels of a picture. `maskHit` is Pygame's Mask.overlap.
/** The top left corner of the rabbit's 36 by 44 picture. Like a Pygame Rect, it keeps only whole numbers. */
export const rabbitCorner = (feet: Vector): Vector => ({ x: Math.trunc(feet.x) - 18, y: Math.trunc(feet.y) - 44 });

function touchesMeteor(rabbit: Rabbit, meteor: Meteor, { wrapMargin }: GameTuning): boolean {
  if (meteor.x < 0 || meteor.x > SCREEN.width) return false;
  // A rabbit that is wrapping round shows at both sides, and can be hit at either.
  const x = rabbit.x + wrappedDistance(rabbit.x, meteor.x, SCREEN.width + 2 * wrapMargin);
  const meteorCorner = { x: x - METEOR_MASK.width / 2, y: meteor.y - METEOR_MASK.height / 2 };
  return maskHit(RABBIT_MASKS[rabbit.pose], rabbitCorner(rabbit), METEOR_MASK, meteorCorner) !== undefined;
}

function resolveHits(state: State, tick: GameTick): void {
  const { rabbit } = state;
  rabbit.safeTicks = Math.max(0, rabbit.safeTicks - 1);
  if (rabbit.safeTicks > 0 || !state.meteors.some((meteor) => touchesMeteor(rabbit, meteor, tick.tuning))) return;
  tick.emit('hurt', { x: rabbit.x, y: rabbit.y - rabbit.height / 2 });
  loseHeart(state, tick);
  if (state.hearts === 0) launchBody(rabbit, 9); // It is thrown up at this speed, and then it falls.
}

/** Falling off the screen costs a heart. With any left, the rabbit is put back on a low platform. */
function resolveFall(state: State, tick: GameTick): void {
  const { rabbit } = state;
  const bottom = state.camera.y + SCREEN.height;
  if (state.hearts === 0 || rabbit.y - rabbit.height <= bottom) return;
  tick.emit('fell', { x: rabbit.x, y: bottom });
  loseHeart(state, tick);
  const platform = state.platforms.find(({ y }) => y < bottom - 40);
  if (state.hearts === 0 || !platform) return;
  Object.assign(rabbit, { x: centreOf(platform).x, y: platform.y, vx: 0, vy: 0 }); // Sets these four fields.
  tick.emit('rescued', rabbit);
}

function loseHeart(state: State, { tuning }: GameTick): void {
  state.hearts -= 1;
  state.combo = 0;
  state.rabbit.safeTicks = tuning.safeTicks;
}

function playEnding(state: State, { tuning }: GameTick): void {
  state.endingTicks += 1;
  state.rabbit.vy += tuning.gravity / 2;
  state.rabbit.y += state.rabbit.vy;
}

// ---- 8. Scrolling. The camera goes up when the rabbit is in the top half of the screen, and never comes down.
function scroll(state: State, tick: GameTick): void {
  state.camera.y = Math.min(state.camera.y, state.rabbit.y - SCREEN.height / 2);
  if (state.camera.y - 60 < -state.sectionsBuilt * SECTION_HEIGHT) {
    state.platforms.push(...buildSection(state.sectionsBuilt, tick));
    state.sectionsBuilt += 1;
  }
  removeWhere(state.platforms, (platform) => platform.y > state.camera.y + SCREEN.height);
}

function scorePassedPlatforms(state: State, { tuning }: GameTick): void {
  for (const platform of state.platforms) {
    if (platform.isPassed || state.rabbit.y > platform.y) continue;
    platform.isPassed = true;
    state.score += tuning.platformPoints;
  }
}

// ---- 9. Building the course. x and y are a platform's top left corner, rounded to 2: one pixel of the art.
export function newPlatform(x: number, y: number, width: number): Platform {
  return { x: roundTo(x, 2), y: roundTo(y, 2), width, height: 16, oneWay: true, isPassed: false };
}

/** The wide platform at the top of section `n`. `course(name, n)` gives the same numbers on every call. */
function topPlatform(n: number, { course }: GameSetup): Platform {
  return newPlatform(course('landing', n).between(0, SCREEN.width - 160), -(n + 1) * SECTION_HEIGHT, 160);
}

/** Six platforms, each a jump to the left or right of the one below, and then the wide one. */
export function buildSection(n: number, setup: GameSetup): Platform[] {
  const dice = setup.course('flight', n); // `between` is Python's random.uniform, and `pick` is random.choice.
  const platforms: Platform[] = [];
  let last = topPlatform(n - 1, setup);
  for (let row = 1; row <= 6; row++) {
    const width = 16 * Math.round(6.25 + dice.between(-0.9, 0.9)); // 80, 96 or 112.
    const shift = dice.between(0.55, 1) * ((last.width + width) / 2 + WIDEST_GAP);
    const centredX = centreOf(last).x - width / 2;
    const choices = [centredX - shift, centredX + shift].filter((x) => x >= 0 && x + width <= SCREEN.width);
    last = newPlatform(dice.pick(choices), -(n + row / 7) * SECTION_HEIGHT + dice.between(-8, 8), width);
    platforms.push(last);
    dice.int(0, 999); // Not used, but without it every seed would give a new course, and saved replays would break.
  }
  const top = topPlatform(n, setup);
  // If the gap to the top platform is over 88, the last one grows at both ends. `clamp` keeps it on the screen.
  const gap = Math.abs(wrappedDistance(centreOf(last).x, centreOf(top).x, SCREEN.width)) - (last.width + top.width) / 2;
  const extra = 16 * Math.ceil(Math.max(0, gap - 88) / 8);
  const x = clamp(last.x - extra / 2, 0, SCREEN.width - last.width - extra);
  return [...platforms.slice(0, -1), newPlatform(x, last.y, last.width + extra), top];
}
