export { pushApart } from './push-apart.ts';
export { castRay, hasLineOfSight, type RayHit } from './ray.ts';
export { overlappingPairs, type SpatialIndex, spatialIndex } from './spatial-index.ts';
export { type SlideContact, type SlideOptions, slideBox } from './top-down.ts';
export type { CollisionWorld, Platform, TileHit } from './world.ts';
