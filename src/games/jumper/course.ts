import { clamp, lerp, type Random, removeWhere, roundTo, type Setup, wrap } from 'oraksil';
import { PIXEL } from './poses.ts';
import {
  type Enemy,
  type EnemyKind,
  type Ledge,
  type LedgeKind,
  type Pickup,
  type PickupKind,
  SCREEN,
  type State,
} from './state.ts';

/** The climb is built a flight at a time: some platforms, and a wide landing at the top. In pixels. */
export const FLIGHT_HEIGHT = 720;
const LANDING_WIDTH = 160;
const THICKNESS = 16;

/** The most pixels by which a platform is moved off its even share of the flight's height. */
const JITTER = 8;
/** The most pixels of air between one platform's end and the next one's. */
const WIDEST_GAP = 88;
/** Flights by which platforms are as few and as narrow as they get. */
const HARDEST_FLIGHT = 30;

/** The flight that brings in each thing. It appears there for certain, and by chance from then on. */
export const DEBUTS = { moving: 1, spring: 3, crumbling: 6, blinking: 10 } as const;
const ENEMY_DEBUTS = { toad: 2, magpie: 4, wisp: 8 } as const;
const GIFTS: readonly PickupKind[] = ['shot', 'shield', 'hourglass', 'shot', 'gong'];

export interface Flight {
  readonly ledges: Ledge[];
  readonly enemies: Enemy[];
  readonly pickups: Pickup[];
}

type Course = Setup['course'];

export function newLedge(kind: LedgeKind, x: number, y: number, width: number, swing = 0, phase = 0): Ledge {
  return {
    kind,
    x,
    y,
    width,
    height: THICKNESS,
    oneWay: true,
    home: x,
    swing,
    phase,
    vx: 0,
    wear: 0,
    present: true,
    passed: false,
  };
}

/** Rounds to whole pixels of the art. */
const even = (pixels: number): number => roundTo(pixels, PIXEL);
const middleOf = (ledge: Ledge): number => ledge.x + ledge.width / 2;

/** Each landing has its own draw, so that a flight knows where it starts without building the one below. */
function landingOf(course: Course, n: number): Ledge {
  const x = even(course('landing', n).between(0, SCREEN.width - LANDING_WIDTH));
  return newLedge('solid', x, -(n + 1) * FLIGHT_HEIGHT, LANDING_WIDTH);
}

/** A platform that may vanish is never beside another that needs waiting for. */
function kindAfter(below: LedgeKind, n: number, isDebut: boolean, random: Random): LedgeKind {
  const known = (Object.keys(DEBUTS) as (keyof typeof DEBUTS)[]).filter((kind) => DEBUTS[kind] <= n);
  const newest = known.at(-1);
  if (!newest) return 'solid';
  if (DEBUTS[newest] === n) return isDebut ? newest : 'solid';
  if (below === 'crumbling' || below === 'blinking' || below === 'spring') return 'solid';
  if (!random.chance(Math.min(0.3 + n * 0.025, 0.85))) return 'solid';
  const kind = random.pick(known.flatMap((each) => (each === 'spring' ? [each] : [each, each])));
  return below === 'moving' && kind === 'blinking' ? 'crumbling' : kind;
}

/** The platforms of flight `n`, lowest first. Each is within a jump of the one before. */
function stairs(course: Course, n: number, hardness: number, choose: typeof kindAfter): Ledge[] {
  const random = course('flight', n);
  const steps = Math.round(lerp(8, 6, Math.min(1, hardness * 1.5)));
  const ledges: Ledge[] = [];
  let below = landingOf(course, n - 1);
  for (let step = 1; step < steps; step++) {
    const kind = choose(below.kind, n, step === 2 || step === 5, random);
    const width = kind === 'spring' ? 64 : 16 * Math.round(lerp(7, 4.5, hardness) + random.between(-0.9, 0.9));
    const swing = kind === 'moving' ? even(random.between(40, 70)) : 0;
    const furthest = (below.width + width) / 2 + lerp(WIDEST_GAP / 3, WIDEST_GAP, hardness);
    const stride = random.between(0.55, 1) * furthest;
    const [low, high] = [width / 2 + swing, SCREEN.width - width / 2 - swing];
    const ways = [middleOf(below) - stride, middleOf(below) + stride];
    const inside = ways.filter((middle) => middle >= low && middle <= high);
    const middle = clamp(random.pick(inside.length > 0 ? inside : ways), low, high);
    const y = even(-(n + step / steps) * FLIGHT_HEIGHT + random.between(-JITTER, JITTER));
    below = newLedge(kind, even(middle - width / 2), y, width, swing, random.int(0, 999));
    ledges.push(below);
  }
  const landing = landingOf(course, n);
  return [...ledges.slice(0, -1), drawnTowards(landing, below), landing];
}

/** Widens a flight's last platform, if need be, until the landing is within a jump of it. */
function drawnTowards(landing: Ledge, last: Ledge): Ledge {
  const half = SCREEN.width / 2;
  const apart = Math.abs(wrap(middleOf(landing) - middleOf(last) + half, SCREEN.width) - half);
  const excess = apart - (landing.width + last.width) / 2 - WIDEST_GAP;
  if (excess <= 0) return last;
  const extra = 16 * Math.ceil(excess / 8);
  const width = last.width + extra;
  return newLedge('solid', clamp(last.x - extra / 2, 0, SCREEN.width - width), last.y, width);
}

function newEnemy(kind: EnemyKind, x: number, y: number, swing: number, random: Random): Enemy {
  return { kind, x, y, vx: 0, vy: 0, home: { x, y }, swing, phase: random.int(0, 999), shown: 0 };
}

/** Pixels above a platform that a standing rabbit takes up. */
const HEADROOM = 42;

/** Fliers keep between a standing rabbit's ears and the next platform, so it is always safe to wait. */
function enemiesOf(ledges: readonly Ledge[], n: number, random: Random): Enemy[] {
  const appears = (kind: EnemyKind, chance: number): boolean =>
    n === ENEMY_DEBUTS[kind] || (n > ENEMY_DEBUTS[kind] && random.chance(chance));
  const enemies: Enemy[] = [];
  for (const [step, ledge] of ledges.entries()) {
    const y = even((ledge.y - HEADROOM + (ledges[step + 1]?.y ?? 0)) / 2);
    if (step === ledges.length - 1) {
      if (appears('toad', 0.5)) enemies.push(newEnemy('toad', middleOf(ledge), ledge.y - 14, 58, random));
    } else if (step === 1 || (step === 3 && n >= 16)) {
      if (appears('magpie', 0.3 + n * 0.015)) enemies.push(newEnemy('magpie', SCREEN.width / 2, y, 210, random));
    } else if (step === 2 || (step === 4 && n >= 24)) {
      const x = clamp(middleOf(ledge), 70, SCREEN.width - 70);
      if (appears('wisp', 0.3 + n * 0.015)) enemies.push(newEnemy('wisp', x, y, 50, random));
    }
  }
  return enemies;
}

/** A rice cake in every flight and a gift in some, each a short detour from a platform that stays put. */
function pickupsOf(ledges: readonly Ledge[], n: number, random: Random): Pickup[] {
  const kinds: PickupKind[] = ['cake'];
  if (n % (n < HARDEST_FLIGHT ? 2 : 4) === 1)
    kinds.push(n < 2 * GIFTS.length ? (GIFTS[(n - 1) / 2] ?? 'shot') : random.pick(GIFTS));
  return random
    .shuffle(ledges.filter((ledge) => ledge.kind === 'solid' || ledge.kind === 'moving'))
    .slice(0, kinds.length)
    .map((ledge, index) => ({
      kind: kinds[index] ?? 'cake',
      x: even(clamp(middleOf(ledge) + random.pick([-1, 1]) * (ledge.width / 2 - 4), 24, SCREEN.width - 24)),
      y: ledge.y - 2 * random.int(14, 32),
    }));
}

/** Flight `n` of Classic: plain platforms, and nothing else. */
export function plainFlight(course: Course, n: number): Flight {
  return { ledges: stairs(course, n, 0.3, () => 'solid'), enemies: [], pickups: [] };
}

/** Flight `n` of Arcade. */
export function livelyFlight(course: Course, n: number): Flight {
  const ledges = stairs(course, n, Math.min(1, n / HARDEST_FLIGHT), kindAfter);
  return {
    ledges,
    enemies: enemiesOf(ledges, n, course('enemies', n)),
    pickups: pickupsOf(ledges, n, course('pickups', n)),
  };
}

/** Pixels beyond the view within which things are kept. */
const MARGIN = 60;

/** Builds flights just before they come into view, and forgets what has left it. */
export function extendCourse(state: State, { course }: Pick<Setup, 'course'>, flightAt: typeof plainFlight): void {
  if (state.camera.y - MARGIN < -state.flights * FLIGHT_HEIGHT) {
    const flight = flightAt(course, state.flights++);
    state.ledges.push(...flight.ledges);
    state.enemies.push(...flight.enemies);
    state.pickups.push(...flight.pickups);
  }
  const bottom = state.camera.y + SCREEN.height;
  removeWhere(state.ledges, (ledge) => ledge.y > bottom + (ledge.kind === 'ground' ? SCREEN.height : 0));
  removeWhere(state.enemies, (enemy) => enemy.y > bottom + MARGIN);
  removeWhere(state.pickups, (pickup) => pickup.y > bottom + MARGIN);
}
