import { clamp } from '../maths/numbers.ts';
import type { GameTypes } from '../play/game.ts';
import type { Input } from '../play/input.ts';
import type { Run } from '../play/run.ts';
import { type Random, seededRandom } from '../random.ts';
import type { Bot } from './bot.ts';
import { botsOfPlayers, limitedBot, type Player } from './players.ts';

/** How slow and how unsteady a player is. Both numbers are in ticks. */
export interface PlayerModel {
  /** How late it sees the screen. */
  readonly reaction: number;
  /** The standard deviation of when an input lands, around when it was meant to. */
  readonly timingError: number;
}

export type PlayerModelName = 'novice' | 'regular' | 'expert';

/** The three model players, the same for every game. */
export const playerModels: Readonly<Record<PlayerModelName, PlayerModel>> = {
  novice: { reaction: 18, timingError: 4 },
  regular: { reaction: 15, timingError: 2 },
  expert: { reaction: 12, timingError: 1 },
};

/** No input is early or late by more than this many standard deviations. */
const WORST_ERROR = 3;

/** Close to a normal distribution, with mean 0 and standard deviation 1. It needs no logarithm, so all engines agree. */
function normal(random: Random): number {
  let sum = -6;
  for (let n = 0; n < 12; n++) sum += random.next();
  return sum;
}

/**
 * An input can land early only if it was chosen in advance. So the bot chooses each input `lead` ticks before it is meant
 * to land, from a screen that is that much newer. What it knows when it chooses is the same either way.
 * `delay` is for a caller that itself holds each input back by so many ticks.
 */
export function unsteadyBot<T extends GameTypes>(
  run: Run<T>,
  bot: Bot<T>,
  model: PlayerModel,
  { player, delay = 0 }: { readonly player: number; readonly delay?: number },
): Player<T> {
  const random = seededRandom(run.conditions.seed, 'model player', player);
  const lead = Math.min(model.reaction - delay, Math.ceil(WORST_ERROR * model.timingError));
  const choose = limitedBot(run, bot, { ...model, lead: lead + delay });
  const pending: { landsAt: number; input: Input<T['channels']> }[] = [];
  let chosen: Input<T['channels']> | undefined;
  let landed: Partial<Input<T['channels']>> = {};
  let now = 0;
  return () => {
    const input = choose();
    if (input !== chosen) {
      const error = clamp(Math.round(normal(random) * model.timingError), -lead, lead);
      pending.push({ landsAt: now + lead + error, input });
      chosen = input;
    }
    // Inputs land in the order that they were chosen, and each lasts at least a tick.
    if (pending[0] && pending[0].landsAt <= now) landed = pending.shift()?.input ?? landed;
    now++;
    return [landed];
  };
}

/**
 * Makes a bot play as a model of a person: it sees the screen late, and each change of its input lands a little early or
 * late. The bot is told how large its errors are, but never which it made. The run's seed decides them.
 */
export function modelPlayer<T extends GameTypes, Sight>(
  run: Run<T>,
  bot: Bot<T, Sight>,
  model: PlayerModelName | PlayerModel,
): Player<T> {
  const limits = typeof model === 'string' ? playerModels[model] : model;
  const players = botsOfPlayers(run, bot).map((own, player) => unsteadyBot(run, own as Bot<T>, limits, { player }));
  return () => players.flatMap((player) => player());
}
