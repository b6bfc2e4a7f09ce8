export { type BulletMLOptions, readBulletML } from './bulletml.ts';
export type { Pattern } from './commands.ts';
export { compilePatterns, type PatternBook } from './compile.ts';
export { createEmitter, type Emitter, stepSwarm } from './emitter.ts';
export {
  createMover,
  flipMotion,
  followMotion,
  type MotionColumns,
  type MotionRow,
  type MotionTable,
  type Mover,
  motionFromColumns,
} from './motion.ts';
export { findHit, moveSwarm } from './movement.ts';
export {
  type Amount,
  aimed,
  angled,
  blown,
  byRank,
  curve,
  every,
  homing,
  inTurn,
  layered,
  nWay,
  type Orbit,
  orbit,
  pause,
  randomly,
  reachSpeed,
  ring,
  type Shot,
  type Spiral,
  shot,
  spiral,
  split,
  volley,
} from './patterns.ts';
export {
  addBullet,
  clearSwarm,
  createSwarm,
  removeBullet,
  type Swarm,
  type SwarmPlan,
  steerBullet,
} from './swarm.ts';
export type { Battlefield } from './vm.ts';
export type { Circle } from './watch.ts';
