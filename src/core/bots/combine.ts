import { GameError } from '../errors.ts';
import { partOf, partOfState } from '../play/combine.ts';
import type { Game, GameTypes } from '../play/game.ts';
import type { Bot, Goal } from './bot.ts';

const IDLE: Pick<Bot, 'see' | 'begin'> = { see: () => undefined, begin: () => ({ decide: () => ({}) }) };

/** One bot for a game from `combineModes`, made of the bots of its parts. */
export function combineBots<T extends GameTypes>(game: Game<T>, bots: readonly Bot[]): Bot<T> {
  const whole = game as Game;
  const botOf = (part: Game): Bot => {
    const found = bots.find((bot) => bot.game === part);
    if (found) return found;
    if (part === whole)
      throw new GameError(`This bot plays the combined ${game.id}. For one part, use that part's bot.`);
    throw new GameError(`The ${part.defaultMode} mode of ${game.id} has no bot. Give one to combineBots.`);
  };
  const goalOf = (mode: string, newest: Goal): Goal => {
    const goalFor = (state: object): Goal => botOf(partOfState(whole, state)).goals[mode] ?? newest;
    return {
      ...newest,
      reached: (state) => goalFor(state).reached(state),
      missed: (state) => goalFor(state).missed?.(state) ?? false,
    };
  };
  const goals = bots.flatMap((bot) =>
    Object.entries(bot.goals)
      .filter(([mode]) => partOf(whole, mode) === bot.game)
      .map(([mode, goal]) => [mode, goalOf(mode, goal)]),
  );
  const combined: Bot = {
    game: whole,
    see: (state) => botOf(partOfState(whole, state)).see(state),
    begin: (setup) => botOf(partOf(whole, setup.mode, setup.revision)).begin(setup),
    forPlayer: (player) =>
      combineBots(
        whole,
        bots.map((bot) => (player === 0 ? bot : (bot.forPlayer?.(player) ?? { ...bot, ...IDLE }))),
      ),
    goals: Object.fromEntries(goals),
    causeOf: (event, state) => botOf(partOfState(whole, state)).causeOf?.(event, state),
    distance: (state) => botOf(partOfState(whole, state)).distance?.(state),
  };
  return combined as Bot<T>;
}
