import { lerp, TICKS_PER_SECOND, type Vector } from 'oraksil';
import { createMover, followMotion } from 'oraksil/parts';
import type { Attack } from './attacks/attack.ts';
import { ATTACKS, attackNameOf, BOSSES, type BossName, bossKindOf } from './bosses.ts';
import { createGun } from './patterns.ts';
import { turnBulletsIntoCoins } from './pickups.ts';
import { shareBonus } from './score.ts';
import type { ArcadeTick, ArcadeTuning, Boss, State } from './state.ts';

/** Ticks. The boss neither hurts nor can be hurt during any of these. */
export const ACTIVITY_TICKS = { arriving: 170, betweenPhases: 100, sinking: 130 };
/** The share of the way home that it covers in each tick while it is not fighting. */
const GLIDE = 0.05;
const ABOVE_SCREEN = -160;
const COUNTDOWN_SECONDS = 5;

export function attackOf(boss: Boss): Attack {
  return ATTACKS[attackNameOf(boss)];
}

/** Where a point of the boss is on the screen. */
export function positionOn(boss: Boss, offset: Vector): Vector {
  return { x: boss.x + offset.x, y: boss.y + offset.y };
}

export function secondsLeft(boss: Boss): number {
  return attackOf(boss).seconds - (boss.activity === 'fighting' ? Math.floor(boss.ticks / TICKS_PER_SECOND) : 0);
}

function newBoss(name: BossName, at: Vector, { bossToughness }: ArcadeTuning): Boss {
  const { mounts, turretHealth, phases } = BOSSES[name];
  const health = ATTACKS[phases[0]].health * bossToughness;
  const turrets = mounts.map(({ x, y }) => ({
    offset: { x, y },
    health: turretHealth * bossToughness,
    hitAt: -100,
    gun: null,
  }));
  return {
    ...createMover(at),
    name,
    activity: 'arriving',
    ticks: 0,
    phase: 0,
    health,
    fullHealth: health,
    hitAt: -100,
    noMiss: true,
    gun: null,
    turrets,
  };
}

export function spawnBoss(state: State, name: BossName, { tuning, emit }: ArcadeTick): void {
  state.boss = newBoss(name, { x: BOSSES[name].home.x, y: ABOVE_SCREEN }, tuning);
  if (tuning.clearsForBoss) turnBulletsIntoCoins(state);
  emit('bossAnnounced');
}

/** Begins the boss's present phase where it stands, with every turret rebuilt. */
export function startPhase(boss: Boss, { bossToughness }: ArcadeTuning): void {
  const name = attackNameOf(boss);
  Object.assign(boss, createMover(boss));
  boss.activity = 'fighting';
  boss.ticks = 0;
  boss.noMiss = true;
  boss.fullHealth = ATTACKS[name].health * bossToughness;
  boss.health = boss.fullHealth;
  boss.gun = createGun(name, boss);
  for (const [index, turret] of boss.turrets.entries()) {
    turret.health = bossKindOf(boss).turretHealth * bossToughness;
    turret.gun = createGun(`${name} turret ${index}`, boss);
  }
}

function sink(state: State, boss: Boss, { random, emit }: ArcadeTick): void {
  const { hull, drop } = bossKindOf(boss);
  boss.y += 0.4;
  if (boss.ticks % 9 === 0) {
    const blasts = random('blasts');
    const part = blasts.pick(hull);
    emit(
      'blasted',
      positionOn(boss, {
        x: part.x + blasts.between(-1, 1) * part.radius,
        y: part.y + blasts.between(-1, 1) * part.radius,
      }),
    );
  }
  if (boss.ticks < ACTIVITY_TICKS.sinking) return;
  emit('bossSunk', boss);
  if (drop) state.pickups.push({ kind: drop, x: boss.x, y: boss.y, age: 0 });
  state.boss = null;
}

export function moveBoss(state: State, tick: ArcadeTick): void {
  const { boss } = state;
  if (!boss) return;
  boss.ticks++;
  if (boss.activity === 'fighting') {
    followMotion(boss, attackOf(boss).motion);
  } else if (boss.activity === 'sinking') {
    sink(state, boss, tick);
  } else {
    const { home } = bossKindOf(boss);
    boss.x = lerp(boss.x, home.x, GLIDE);
    boss.y = lerp(boss.y, home.y, GLIDE);
    if (boss.ticks >= ACTIVITY_TICKS[boss.activity]) startPhase(boss, tick.tuning);
  }
}

/** A phase ends when its health or its time runs out. Only the first earns the bonus. */
export function endPhase(state: State, { tuning, emit }: ArcadeTick): void {
  const { boss } = state;
  if (boss?.activity !== 'fighting') return;
  const seconds = secondsLeft(boss);
  if (boss.health <= 0) {
    const bonus = (tuning.phasePoints * (boss.noMiss ? 2 : 1) + seconds * tuning.secondPoints) * state.multiplier;
    shareBonus(state, bonus);
    emit('phaseBroken', boss, bonus);
  } else if (seconds === 0) {
    emit('phaseOutlasted', boss);
  } else {
    if (seconds <= COUNTDOWN_SECONDS && boss.ticks % TICKS_PER_SECOND === 0) emit('countedDown');
    return;
  }
  turnBulletsIntoCoins(state);
  state.lasers = [];
  boss.ticks = 0;
  boss.health = 0;
  boss.activity = boss.phase + 1 < bossKindOf(boss).phases.length ? 'betweenPhases' : 'sinking';
  if (boss.activity === 'betweenPhases') boss.phase++;
}
