export { type FlowField, findPath, flowCost, flowDirection, flowField, followFlow, wouldBlock } from './paths.ts';
export type { PathOptions } from './search.ts';
