export * from '../deprecated/core.ts';
export { type Animation, animate, type Clip, fadeAt, frameAt } from './art/animation.ts';
export {
  compose,
  crop,
  cutSheet,
  flip,
  mirror,
  outline,
  type Placed,
  quarterTurn,
  recolour,
  resize,
  silhouette,
} from './art/edits.ts';
export { lazyPixels } from './art/lazy.ts';
export { type Mask, type MaskOptions, mask, maskHit, maskOf } from './art/mask.ts';
export { colours, type Palette, palette } from './art/palette.ts';
export { dither, type Pixels, paint, pixels } from './art/pixels.ts';
export { paintDisc, paintGlow } from './art/round.ts';
export { type Attempt, attemptGoal } from './bots/attempt.ts';
export {
  type Bot,
  type BotInput,
  type BotPolicy,
  type BotSetup,
  defineBot,
  defineTeamBot,
  type Goal,
} from './bots/bot.ts';
export { combineBots } from './bots/combine.ts';
export { modelPlayer, type PlayerModel, type PlayerModelName } from './bots/models.ts';
export { allBots, botPlayer, idlePlayer, type Player, playOut, randomPlayer } from './bots/players.ts';
export { GameError } from './errors.ts';
export { firstOverlap, nearest, removeWhere } from './group.ts';
export { approach, clamp, hypot, lerp, roundTo, smoothstep, wrap } from './maths/numbers.ts';
export { exp, pow } from './maths/powers.ts';
export {
  centredAt,
  centreOf,
  containsPoint,
  inflate,
  intersection,
  keepInside,
  overlaps,
  type Rect,
  rect,
  type Size,
  standingAt,
  union,
} from './maths/rect.ts';
export { atan2, cos, sin } from './maths/trigonometry.ts';
export {
  bearing,
  distance,
  heading,
  moveTowards,
  normalise,
  reflect,
  rotate,
  turnBetween,
  turnTowards,
  type Vector,
} from './maths/vector.ts';
export { defineMissions, type Mission, type MissionProgress, MissionTracker, missionsIn } from './missions.ts';
export { type CombinedTypes, type CombineOptions, combineModes, type ModeTag } from './play/combine.ts';
export type { Conditions, RunOptions } from './play/conditions.ts';
export {
  defineGame,
  type Game,
  type GameTypes,
  type Mode,
  type Outcome,
  type Revision,
  type Setup,
  type SetupOf,
  type Status,
  type Tick,
  type TickOf,
} from './play/game.ts';
export type { Channels, Input, Pointer } from './play/input.ts';
export type { ChoiceOption, Options, OptionTable, ProgressOption } from './play/options.ts';
export { type GameEvent, Run, type Snapshot } from './play/run.ts';
export { defineSave, type SaveAccess } from './play/save.ts';
export { counted, type Tunable, type Tuning, type TuningTable, tuned } from './play/tuning.ts';
export { type Random, seededRandom } from './random.ts';
export {
  boardOf,
  medalCount,
  medalScores,
  type RankedRun,
  scoreLead,
  type UnrankedReason,
  whyUnranked,
} from './ranking.ts';
export { type Desync, findDesync } from './replay/desync.ts';
export { readReplay } from './replay/format.ts';
export { openReplay, type Replay, type Result, replayOf } from './replay/replay.ts';
export { type Verdict, verifyReplay } from './replay/verify.ts';
export { writeReplay } from './replay/write.ts';
export { millisecondsAt, TICKS_PER_SECOND } from './time.ts';
