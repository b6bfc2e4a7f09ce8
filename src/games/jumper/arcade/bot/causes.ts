import type { GameEvent } from 'oraksil';
import { SCREEN } from '../../sizes.ts';
import { wrappedDistance } from '../rabbit.ts';
import type { EnemyKind, JumperEvent, PlatformKind, State } from '../state.ts';

const ENEMY_NAMES: Readonly<Record<EnemyKind, string>> = { toad: 'toad', magpie: 'magpie', wisp: 'goblin fire' };

/** Pixels between centres, on each axis, within which the rabbit can touch an enemy. */
const TOUCHING = 36;

/** A fall is named after the platform that the rabbit left, if that moves, throws or vanishes. */
const FALL_NAMES: Partial<Record<PlatformKind, string>> = {
  moving: 'fall from a plank',
  crumbling: 'fall from bricks',
  spring: 'fall from a drum',
  blinking: 'fall from a bridge of stars',
};

/** Names what has cost a heart in this tick. */
export function causeOf({ name }: GameEvent<JumperEvent>, { rabbit, enemies }: State): string | undefined {
  if (name === 'fell') return FALL_NAMES[rabbit.lastFloor] ?? (rabbit.hasJumped ? 'missed jump' : 'step off an edge');
  if (name !== 'hurt') return undefined;
  // The last heart changes the rabbit's picture, so its mask no longer says what touched it.
  const enemy = enemies.find(
    ({ x, y }) =>
      Math.abs(wrappedDistance(rabbit.x, x, SCREEN.width)) < TOUCHING && Math.abs(rabbit.y - 22 - y) < TOUCHING,
  );
  return enemy ? ENEMY_NAMES[enemy.kind] : 'meteor';
}
