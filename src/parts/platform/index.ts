export {
  type Body,
  type BodyContact,
  type BodyFeel,
  type BodyIntent,
  bodyAt,
  jumpArc,
  launchBody,
  type Platform,
  stepBody,
} from './body.ts';
export { type MarkovChain, type MarkovRow, markovChain } from './markov.ts';
