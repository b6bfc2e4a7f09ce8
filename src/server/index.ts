export type { Limits } from './limits.ts';
export { type Server, type ServerOptions, startServer } from './start.ts';
