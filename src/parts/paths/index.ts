export { type FlowField, findPath, flowCost, flowDirection, flowField } from './paths.ts';
export type { PathOptions } from './search.ts';
