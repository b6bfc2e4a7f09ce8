export * from './maze/index.ts';
export * from './platform/index.ts';
export * from './sheets/index.ts';
export * from './shooting/index.ts';
