export {
  type Body,
  type BodyContact,
  type BodyFeel,
  type BodyIntent,
  bodyAt,
  bodyBox,
  launchBody,
} from './body.ts';
export { isAtLedge } from './ledge.ts';
export { jumpArc, stepBody } from './step.ts';
export { followTrack, pointOnTrack, type Track } from './track.ts';
