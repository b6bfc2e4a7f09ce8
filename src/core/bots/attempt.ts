import { lookUp } from '../errors.ts';
import type { RunOptions } from '../play/conditions.ts';
import type { GameTypes } from '../play/game.ts';
import { Run } from '../play/run.ts';
import type { Bot, Goal } from './bot.ts';
import { allBots, type Player, playOut } from './players.ts';

export interface Attempt<T extends GameTypes = GameTypes> {
  readonly reached: boolean;
  /** The run, where the attempt left it. */
  readonly run: Run<T>;
}

/**
 * Plays one seed until the bot's goal for the mode is reached or lost. `makePlayer` lets another player try instead.
 */
export function attemptGoal<T extends GameTypes, Sight>(
  bot: Bot<T, Sight>,
  runOptions: RunOptions<T>,
  makePlayer: (run: Run<T>) => Player<T> = (run) => allBots(run, bot),
): Attempt<T> {
  const run = new Run(bot.game, runOptions);
  const goal = lookUp<Goal<T['state']>>(bot.goals, run.conditions.mode, 'goal for a mode');
  const isMissed = (state: T['state']): boolean => goal.missed?.(state) ?? false;
  playOut(run, makePlayer(run), goal.within, (state) => isMissed(state) || goal.reached(state));
  return { reached: goal.reached(run.state) && !isMissed(run.state), run };
}
