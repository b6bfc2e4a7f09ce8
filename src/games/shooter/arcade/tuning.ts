import { counted, tuned } from 'oraksil';
import { HEADER_HEIGHT } from '../sizes.ts';

export const tuning = {
  /** Pixels at the top of the screen in which nothing is played. */
  headerHeight: counted(HEADER_HEIGHT, 0, HEADER_HEIGHT),

  /** Pixels a tick. */
  speed: tuned(5, 1, 10),
  focusedSpeed: tuned(2.3, 1, 10),
  /** Pixels from the crane's centre. */
  hitRadius: tuned(3, 1, 20),
  grazeRadius: tuned(22, 0, 60),
  pickupRadius: tuned(30, 10, 100),
  /** Pickups this near, in pixels, fly to the crane. */
  magnetRadius: tuned(90, 0, 900),

  /** Ticks between shots. */
  reload: counted(6, 2, 30),
  /** Pixels a tick. */
  shotSpeed: tuned(18, 6, 40),
  /** Degrees between neighbouring feathers. */
  shotSpread: tuned(4, 0, 15),
  focusedSpread: tuned(0.6, 0, 15),
  /** Power-ups for each extra feather, and the most that count. */
  powerPerFeather: counted(3, 1, 9),
  mostPower: counted(9, 0, 12),
  powerLost: counted(2, 0, 12),

  lives: counted(3, 1, 6),
  /** Extra lives on Easy. */
  easyLives: counted(2, 0, 5),
  mostLives: counted(6, 1, 6),
  /** Bombs for each life. */
  bombs: counted(3, 0, 6),
  mostBombs: counted(6, 0, 6),
  /** Ticks after a hit in which a bomb still saves the crane. */
  graceTicks: counted(8, 0, 30),
  /** Ticks without a crane after one is lost, and ticks of protection for the next. */
  respawnTicks: counted(50, 1, 180),
  safeTicks: counted(150, 0, 600),
  /** How long a bomb lasts, in ticks, and how fast its shockwave spreads, in pixels a tick. */
  bombTicks: counted(70, 1, 240),
  bombSpeed: tuned(16, 1, 60),
  /** Hit points that a bomb takes each tick from all that its shockwave has reached. */
  bombDamage: tuned(0.7, 0, 5),

  /** The share of ticks in which the first mid-boss holds its fire. The rest of the first stage gets a part of it. */
  openingEase: tuned(0.5, 0, 0.9),
  /** Ticks between waves of enemies. */
  flightSpacing: counted(235, 90, 600),
  /** Ticks that an enemy must have been on screen before it can fire, crash into the crane or be shot. */
  noticeTicks: counted(30, 0, 120),
  /** 1 if the bullets that are left turn into coins when a boss is announced, so that its warning is safe to read. */
  clearsForBoss: counted(1, 0, 1),
  /** Multiplies the hit points of bosses and turrets. */
  bossToughness: tuned(1, 0.1, 5),
  /** Hit points that a boss loses with each turret. */
  turretBlow: 25,

  /** Kills for each step of the multiplier, and its highest step. */
  chainPerStep: counted(15, 1, 200),
  mostMultiplier: counted(20, 1, 99),
  /** The share of the chain that a bomb leaves. */
  chainAfterBomb: tuned(0.5, 0, 1),

  chipPoints: 10,
  grazePoints: 50,
  coinPoints: 20,
  pickupPoints: 500,
  turretPoints: 2000,
  /** For breaking a phase. It doubles without a hit or a bomb. */
  phasePoints: 10_000,
  /** For each second that was left of a broken phase. */
  secondPoints: 300,
  /** For each life left at the end. */
  lifePoints: 20_000,
};
