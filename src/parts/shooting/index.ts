export { type BulletMLOptions, readBulletML } from './bulletml.ts';
export type { Pattern } from './commands.ts';
export { type CompiledPatterns, compilePatterns } from './compile.ts';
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
  byRank,
  curve,
  every,
  homing,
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
  sequence,
  shot,
  spiral,
  split,
  volley,
  wind,
} from './patterns.ts';
export {
  addBullet,
  clearSwarm,
  createSwarm,
  removeBullet,
  type Swarm,
  type SwarmSettings,
  steerBullet,
} from './swarm.ts';
export type { PatternContext } from './vm.ts';
export type { Circle } from './watch.ts';
