export {
  type Body,
  type BodyContact,
  type BodyFeel,
  type BodyIntent,
  bodyAt,
  launchBody,
} from './body.ts';
export { type MarkovChain, type MarkovRow, markovChain } from './markov.ts';
export { jumpArc, stepBody } from './step.ts';
