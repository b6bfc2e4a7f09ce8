// How a hero moves, is hurt and comes back.
import { clamp, type Input, type Vector } from 'oraksil';
import {
  type Body,
  type BodyContact,
  bodyAt,
  cellAt,
  createAnimator,
  launchBody,
  stepAnimator,
  stepBody,
  tileAt,
  tileDetails,
} from 'oraksil/parts';
import { tags } from '../../assets/sprites.ts';
import { type LevelMap, mapOf } from './levels.ts';
import type { CHANNELS, GameTick, Hero, Level, Tag } from './state.ts';

const SIZE = { width: 10, height: 19 };
const HURT_TICKS = 50;

export type HeroInput = Input<typeof CHANNELS>;
export const NO_INPUT: HeroInput = { move: { x: 0, y: 0 }, jump: false };

export function createHero(player: number, feet: Vector, hearts: number): Hero {
  const animator = createAnimator(tags, 'idle');
  return { ...bodyAt(feet, SIZE), player, hearts, facing: 1, hurtTicks: 0, safeTicks: 0, animator };
}

/** Whether a hero is on its feet: not tumbling, and not out of hearts. */
export const isPlaying = (hero: Hero): boolean => hero.hearts > 0 && hero.hurtTicks === 0;

/** One tick of running, jumping and climbing. The bot tries its moves with this too. */
export function moveBody(
  body: Body,
  { move, jump }: HeroInput,
  isNewJump: boolean,
  level: Level,
  tuning: GameTick['tuning'],
): BodyContact {
  const climb = Math.abs(move.y) >= 0.5 ? Math.sign(move.y) : 0;
  // Down and jump drops through a plank.
  const drop = climb > 0 && move.x === 0 && jump;
  const intent = { steer: move.x, climb, drop, jumpPressed: isNewJump && !drop, jumpHeld: jump };
  const { x, width, layers } = mapOf(level);
  const contact = stepBody(body, intent, { tiles: layers.ground, platforms: level.lifts }, tuning);
  body.x = clamp(body.x, x + body.halfWidth, x + width - body.halfWidth);
  return contact;
}

/** Whether a body has fallen off the map, or into a tile of the class `hazard`. */
export function isInHazard({ x, y }: Body, map: LevelMap): boolean {
  const { ground } = map.layers;
  const tile = tileAt(ground, cellAt(ground, { x, y: y - 6 }));
  return y > map.y + map.height + SIZE.height || tileDetails(map, tile)?.type === 'hazard';
}

export function hurt(hero: Hero, { emit }: GameTick): void {
  hero.hearts--;
  hero.hurtTicks = HURT_TICKS;
  launchBody(hero, 5);
  emit('hurt', hero);
}

export function bringBack(hero: Hero, feet: Vector, { emit, tuning }: GameTick): void {
  Object.assign(hero, createHero(hero.player, feet, Math.max(hero.hearts, 1)));
  hero.climbing = false;
  hero.safeTicks = tuning.safeTicks;
  emit('returned', hero);
}

/** A hurt hero falls through everything. */
function tumble(hero: Hero, level: Level, tick: GameTick): void {
  hero.vy += tick.tuning.gravity;
  hero.y += hero.vy;
  hero.hurtTicks--;
  if (isPlaying(hero)) bringBack(hero, level.checkpoint, tick);
}

function play(hero: Hero, level: Level, tick: GameTick): void {
  const isCheering = level.clearedTicks > 0;
  const input = isCheering ? NO_INPUT : (tick.inputs[hero.player] ?? NO_INPUT);
  const isNewJump = input.jump && tick.pressed('jump', hero.player);
  const { jumped, landed } = moveBody(hero, input, isNewJump, level, tick.tuning);
  if (jumped) tick.emit('jumped', hero);
  if (landed) tick.emit('landed', hero);
  hero.facing = Math.sign(input.move.x) || hero.facing;
  hero.safeTicks = Math.max(hero.safeTicks - 1, 0);
  if (!isCheering && isInHazard(hero, mapOf(level))) hurt(hero, tick);
}

function poseOf(hero: Hero, level: Level): Tag {
  if (hero.hurtTicks > 0) return 'hurt';
  if (hero.climbing) return 'climb';
  if (!hero.grounded) return hero.vy < 0 ? 'jump' : 'fall';
  if (level.clearedTicks > 0) return 'cheer';
  return Math.abs(hero.vx) > 0.3 ? 'run' : 'idle';
}

export function stepHero(hero: Hero, level: Level, tick: GameTick): void {
  if (isPlaying(hero)) play(hero, level, tick);
  else if (hero.hurtTicks > 0) tumble(hero, level, tick);
  const pose = poseOf(hero, level);
  const isRestingOnLadder = pose === 'climb' && hero.animator.tag === 'climb' && hero.vy === 0;
  if (!isRestingOnLadder) stepAnimator(hero.animator, pose);
}
