import { lerp, rotate, TICKS_PER_SECOND, type Vector } from 'oraksil';
import { createMover, followMotion } from 'oraksil/parts';
import { loadGun } from './armoury.ts';
import type { Attack } from './attacks/attack.ts';
import { ATTACKS, attackNameOf, BOSSES, type BossName, planOf } from './bosses.ts';
import { mintCoins } from './pickups.ts';
import type { Boss, ShooterTick, ShooterTuning, State } from './state.ts';

/** Ticks. The boss neither hurts nor can be hurt during any of these. */
export const INTERLUDES = { arriving: 170, regrouping: 100, sinking: 130 };
/** The share of the way home that it covers in each tick of an interlude. */
const GLIDE = 0.05;
const OFFSTAGE = -160;
const COUNTDOWN_SECONDS = 5;

export function attackOf(boss: Boss): Attack {
  return ATTACKS[attackNameOf(boss)];
}

/** Where a point of the boss is on the screen. */
export function placeOn(boss: Boss, offset: Vector): Vector {
  const { x, y } = boss.heading === 0 ? offset : rotate(offset, boss.heading);
  return { x: boss.x + x, y: boss.y + y };
}

/** Undefined in a phase with no time limit. */
export function secondsLeft(boss: Boss): number | undefined {
  const { seconds } = attackOf(boss);
  if (seconds === undefined) return undefined;
  return seconds - (boss.doing === 'fighting' ? Math.floor(boss.ticks / TICKS_PER_SECOND) : 0);
}

export function newBoss(name: BossName, at: Vector, { bossToughness }: ShooterTuning): Boss {
  const { mounts, turretHealth, phases } = BOSSES[name];
  const health = ATTACKS[phases[0]].health * bossToughness;
  const turrets = mounts.map(({ x, y }) => ({
    offset: { x, y },
    health: turretHealth * bossToughness,
    struckAt: -100,
    gun: null,
  }));
  return {
    ...createMover(at),
    name,
    doing: 'arriving',
    ticks: 0,
    phase: 0,
    health,
    fullHealth: health,
    struckAt: -100,
    clean: true,
    gun: null,
    turrets,
  };
}

export function summonBoss(state: State, name: BossName, { tuning, emit }: ShooterTick): void {
  state.boss = newBoss(name, { x: BOSSES[name].home.x, y: OFFSTAGE }, tuning);
  emit('bossAnnounced');
}

/** Begins the boss's present phase where it stands, with every gun port open again. */
export function openFire(boss: Boss, { bossToughness }: ShooterTuning): void {
  const name = attackNameOf(boss);
  Object.assign(boss, createMover(boss));
  boss.doing = 'fighting';
  boss.ticks = 0;
  boss.clean = true;
  boss.fullHealth = ATTACKS[name].health * bossToughness;
  boss.health = boss.fullHealth;
  boss.gun = loadGun(name, boss);
  for (const [index, turret] of boss.turrets.entries()) {
    turret.health = planOf(boss).turretHealth * bossToughness;
    turret.gun = loadGun(`${name} turret ${index}`, boss);
  }
}

function sink(state: State, boss: Boss, { random, emit }: ShooterTick): void {
  const { hull, prize } = planOf(boss);
  boss.y += 0.4;
  if (boss.ticks % 9 === 0) {
    const dice = random('blasts');
    const part = dice.pick(hull);
    emit(
      'blasted',
      placeOn(boss, { x: part.x + dice.between(-1, 1) * part.radius, y: part.y + dice.between(-1, 1) * part.radius }),
    );
  }
  if (boss.ticks < INTERLUDES.sinking) return;
  emit('bossSunk', boss);
  if (prize) state.pickups.push({ kind: prize, x: boss.x, y: boss.y, age: 0 });
  state.boss = null;
}

export function moveBoss(state: State, tick: ShooterTick): void {
  const { boss } = state;
  if (!boss) return;
  boss.ticks++;
  if (boss.doing === 'fighting') {
    followMotion(boss, attackOf(boss).motion);
  } else if (boss.doing === 'sinking') {
    sink(state, boss, tick);
  } else {
    const { home } = planOf(boss);
    boss.x = lerp(boss.x, home.x, GLIDE);
    boss.y = lerp(boss.y, home.y, GLIDE);
    if (boss.ticks >= INTERLUDES[boss.doing]) openFire(boss, tick.tuning);
  }
}

/** A phase ends when its health or its time runs out. Only the first earns the bonus. */
export function endPhase(state: State, { tuning, emit }: ShooterTick): void {
  const { boss } = state;
  if (boss?.doing !== 'fighting') return;
  const seconds = secondsLeft(boss);
  if (boss.health <= 0) {
    const bonus = tuning.phasePoints * (boss.clean ? 2 : 1) + (seconds ?? 0) * tuning.secondPoints;
    state.score += bonus;
    emit('phaseBroken', boss, bonus);
  } else if (seconds === 0) {
    emit('phaseOutlasted', boss);
  } else {
    if (seconds !== undefined && seconds <= COUNTDOWN_SECONDS && boss.ticks % TICKS_PER_SECOND === 0)
      emit('countedDown');
    return;
  }
  mintCoins(state);
  state.lasers = [];
  boss.ticks = 0;
  boss.health = 0;
  boss.doing = boss.phase + 1 < planOf(boss).phases.length ? 'regrouping' : 'sinking';
  if (boss.doing === 'regrouping') boss.phase++;
}
