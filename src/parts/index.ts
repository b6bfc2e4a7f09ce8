export * from './camera.ts';
export * from './collision/index.ts';
export * from './maze/index.ts';
export * from './paths/index.ts';
export * from './platform/index.ts';
export * from './sheets/index.ts';
export * from './shooting/index.ts';
export * from './tiles/index.ts';
