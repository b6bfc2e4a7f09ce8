import { clamp, lerp, type Random, removeWhere, roundTo, type Setup, wrap } from 'oraksil';
import { PIXEL } from '../poses.ts';
import { SCREEN, SECTION_HEIGHT } from '../sizes.ts';
import type { Enemy, EnemyKind, Pickup, PickupKind, Platform, PlatformKind, State } from './state.ts';

/** In pixels. A landing is the wide platform at the top of each section. */
const LANDING_WIDTH = 160;
const THICKNESS = 16;

/** The most pixels by which a platform is moved off its even share of the section's height. */
const JITTER = 8;
/** The most pixels between one platform's end and the next one's. */
const WIDEST_GAP = 88;
/** Sections by which platforms are as few and as narrow as they get. */
const HARDEST_SECTION = 30;

/** The first section with each kind. It always appears there, and by chance from then on. */
export const FIRST_SECTIONS = { moving: 1, spring: 3, crumbling: 6, blinking: 10 } as const;
const ENEMY_FIRST_SECTIONS = { toad: 2, magpie: 4, wisp: 8 } as const;
const POWER_UPS: readonly PickupKind[] = ['shot', 'shield', 'hourglass', 'shot', 'gong'];

export interface Section {
  readonly platforms: Platform[];
  readonly enemies: Enemy[];
  readonly pickups: Pickup[];
}

type Course = Setup['course'];

export function newPlatform(kind: PlatformKind, x: number, y: number, width: number, range = 0, phase = 0): Platform {
  return {
    kind,
    x,
    y,
    width,
    height: THICKNESS,
    oneWay: true,
    origin: x,
    range,
    phase,
    vx: 0,
    ticksSinceTriggered: 0,
    isPresent: true,
    isPassed: false,
  };
}

/** Rounds to whole pixels of the art. */
const roundToArt = (pixels: number): number => roundTo(pixels, PIXEL);
const middleOf = (platform: Platform): number => platform.x + platform.width / 2;

/** Each landing has its own random numbers, so that a section knows where it starts without building the one below. */
function landingOf(course: Course, n: number): Platform {
  const x = roundToArt(course('landing', n).between(0, SCREEN.width - LANDING_WIDTH));
  return newPlatform('solid', x, -(n + 1) * SECTION_HEIGHT, LANDING_WIDTH);
}

/** A platform that may vanish is never beside another that needs waiting for. */
function kindAfter(below: PlatformKind, n: number, showsNewKind: boolean, random: Random): PlatformKind {
  const known = (Object.keys(FIRST_SECTIONS) as (keyof typeof FIRST_SECTIONS)[]).filter(
    (kind) => FIRST_SECTIONS[kind] <= n,
  );
  const newest = known.at(-1);
  if (!newest) return 'solid';
  if (FIRST_SECTIONS[newest] === n) return showsNewKind ? newest : 'solid';
  if (below === 'crumbling' || below === 'blinking' || below === 'spring') return 'solid';
  if (!random.chance(Math.min(0.3 + n * 0.025, 0.85))) return 'solid';
  const kind = random.pick(known.flatMap((each) => (each === 'spring' ? [each] : [each, each])));
  return below === 'moving' && kind === 'blinking' ? 'crumbling' : kind;
}

/** The platforms of section `n`, lowest first. Each is within a jump of the one before. */
function platformsOf(course: Course, n: number): Platform[] {
  const difficulty = Math.min(1, n / HARDEST_SECTION);
  // The name of a random stream decides its numbers, so it cannot change without a new revision.
  const random = course('flight', n);
  const steps = Math.round(lerp(8, 6, Math.min(1, difficulty * 1.5)));
  const platforms: Platform[] = [];
  let below = landingOf(course, n - 1);
  for (let step = 1; step < steps; step++) {
    const kind = kindAfter(below.kind, n, step === 2 || step === 5, random);
    const width = kind === 'spring' ? 64 : 16 * Math.round(lerp(7, 4.5, difficulty) + random.between(-0.9, 0.9));
    const range = kind === 'moving' ? roundToArt(random.between(40, 70)) : 0;
    const furthest = (below.width + width) / 2 + lerp(WIDEST_GAP / 3, WIDEST_GAP, difficulty);
    const shift = random.between(0.55, 1) * furthest;
    const [low, high] = [width / 2 + range, SCREEN.width - width / 2 - range];
    const choices = [middleOf(below) - shift, middleOf(below) + shift];
    const inside = choices.filter((middle) => middle >= low && middle <= high);
    const middle = clamp(random.pick(inside.length > 0 ? inside : choices), low, high);
    const y = roundToArt(-(n + step / steps) * SECTION_HEIGHT + random.between(-JITTER, JITTER));
    below = newPlatform(kind, roundToArt(middle - width / 2), y, width, range, random.int(0, 999));
    platforms.push(below);
  }
  const landing = landingOf(course, n);
  return [...platforms.slice(0, -1), widenTowards(landing, below), landing];
}

/** Widens a section's last platform, if needed, until the landing is within a jump of it. */
function widenTowards(landing: Platform, last: Platform): Platform {
  const half = SCREEN.width / 2;
  const apart = Math.abs(wrap(middleOf(landing) - middleOf(last) + half, SCREEN.width) - half);
  const excess = apart - (landing.width + last.width) / 2 - WIDEST_GAP;
  if (excess <= 0) return last;
  const extra = 16 * Math.ceil(excess / 8);
  const width = last.width + extra;
  return newPlatform('solid', clamp(last.x - extra / 2, 0, SCREEN.width - width), last.y, width);
}

function newEnemy(kind: EnemyKind, x: number, y: number, range: number, random: Random): Enemy {
  return { kind, x, y, vx: 0, vy: 0, origin: { x, y }, range, phase: random.int(0, 999), ticksInView: 0 };
}

/** Pixels above a platform that a standing rabbit takes up. */
const HEADROOM = 42;

/** Flying enemies stay between a standing rabbit's ears and the next platform, so it is always safe to wait. */
function enemiesOf(platforms: readonly Platform[], n: number, random: Random): Enemy[] {
  const appears = (kind: EnemyKind, chance: number): boolean =>
    n === ENEMY_FIRST_SECTIONS[kind] || (n > ENEMY_FIRST_SECTIONS[kind] && random.chance(chance));
  const enemies: Enemy[] = [];
  for (const [step, platform] of platforms.entries()) {
    const y = roundToArt((platform.y - HEADROOM + (platforms[step + 1]?.y ?? 0)) / 2);
    if (step === platforms.length - 1) {
      if (appears('toad', 0.5)) enemies.push(newEnemy('toad', middleOf(platform), platform.y - 14, 58, random));
    } else if (step === 1 || (step === 3 && n >= 16)) {
      if (appears('magpie', 0.3 + n * 0.015)) enemies.push(newEnemy('magpie', SCREEN.width / 2, y, 210, random));
    } else if (step === 2 || (step === 4 && n >= 24)) {
      const x = clamp(middleOf(platform), 70, SCREEN.width - 70);
      if (appears('wisp', 0.3 + n * 0.015)) enemies.push(newEnemy('wisp', x, y, 50, random));
    }
  }
  return enemies;
}

/** A rice cake in every section and a power-up in some, each near a platform that does not vanish. */
function pickupsOf(platforms: readonly Platform[], n: number, random: Random): Pickup[] {
  const kinds: PickupKind[] = ['cake'];
  if (n % (n < HARDEST_SECTION ? 2 : 4) === 1)
    kinds.push(n < 2 * POWER_UPS.length ? (POWER_UPS[(n - 1) / 2] ?? 'shot') : random.pick(POWER_UPS));
  return random
    .shuffle(platforms.filter((platform) => platform.kind === 'solid' || platform.kind === 'moving'))
    .slice(0, kinds.length)
    .map((platform, index) => ({
      kind: kinds[index] ?? 'cake',
      x: roundToArt(clamp(middleOf(platform) + random.pick([-1, 1]) * (platform.width / 2 - 4), 24, SCREEN.width - 24)),
      y: platform.y - 2 * random.int(14, 32),
    }));
}

/** Section `n` comes from the seed and `n` alone, so the course is the same however it is played. */
export function buildSection(course: Course, n: number): Section {
  const platforms = platformsOf(course, n);
  return {
    platforms,
    enemies: enemiesOf(platforms, n, course('enemies', n)),
    pickups: pickupsOf(platforms, n, course('pickups', n)),
  };
}

/** Pixels beyond the view within which things are kept. */
const MARGIN = 60;

/** Builds sections just before they come into view, and removes what has left it. */
export function extendCourse(state: State, { course }: Pick<Setup, 'course'>): void {
  if (state.camera.y - MARGIN < -state.sectionsBuilt * SECTION_HEIGHT) {
    const section = buildSection(course, state.sectionsBuilt++);
    state.platforms.push(...section.platforms);
    state.enemies.push(...section.enemies);
    state.pickups.push(...section.pickups);
  }
  const bottom = state.camera.y + SCREEN.height;
  removeWhere(state.platforms, (platform) => platform.y > bottom + (platform.kind === 'ground' ? SCREEN.height : 0));
  removeWhere(state.enemies, (enemy) => enemy.y > bottom + MARGIN);
  removeWhere(state.pickups, (pickup) => pickup.y > bottom + MARGIN);
}
