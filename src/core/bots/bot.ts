import type { Game, GameTypes } from '../play/game.ts';
import type { Channels, Input } from '../play/input.ts';
import type { Options } from '../play/options.ts';
import type { GameEvent } from '../play/run.ts';

/** What a bot knows of its own input. */
export interface BotInput<C extends Channels = Channels> {
  /** What it is holding now. */
  readonly held: Input<C>;
  /** For how many ticks a new input must be held before it may change again. */
  readonly hold: number;
  /** What it has meant to press since `see` was called, oldest first. Empty unless its reactions are slowed. */
  readonly since: readonly Input<C>[];
}

/** What a bot knows before a run: the rules, but never the seed. */
export interface BotSetup<T extends GameTypes = GameTypes> {
  readonly mode: T['mode'];
  /** Default: the mode's newest. */
  readonly revision?: number;
  readonly tuning: Readonly<Record<T['tuning'], number>>;
  readonly options: Options<T['options']>;
  /** The standard deviation, in ticks, of when its inputs land. Above 0 for a model player, which should leave a margin. */
  readonly timingError?: number;
}

/** Decides a bot's inputs for one run. It may remember things between calls. */
export interface BotPolicy<Sight, C extends Channels = Channels> {
  /** Called on every tick in which the input is free to change. */
  decide(sight: Sight, botInput: BotInput<C>): Partial<Input<C>>;
}

/** What a bot must achieve on a seed for `oraksil check` to pass it. */
export interface Goal<State = object> {
  /** Completes "the bot has to reach…": "stage 2", "the flag". */
  readonly name: string;
  /** The most ticks that it may take. */
  readonly within: number;
  reached(state: State): boolean;
  /** Ends the attempt early, as a crash does where the goal allows none. */
  missed?(state: State): boolean;
}

export interface BotDefinition<T extends GameTypes, Sight> {
  /** Picks out what a player could see. The result may be kept for some ticks, so it must not share the state's objects. */
  see(state: T['state']): Sight;
  begin(setup: BotSetup<T>): BotPolicy<Sight, T['channels']>;
  readonly goals: Readonly<Record<T['mode'], Goal<T['state']>>>;
  /** Names the hazard behind an event that hurt the player, so that `oraksil check --skill` can say what ended a run. */
  causeOf?(event: GameEvent<T['event']>, state: T['state']): string | undefined;
  /** How far a run has come, in any unit. The workshop plots where runs end by it, or else by time. */
  distance?(state: T['state']): number | undefined;
}

export interface Bot<T extends GameTypes = GameTypes, Sight = unknown> extends BotDefinition<T, Sight> {
  readonly game: Game<T>;
  /** The bot for another player, counted from 0. A bot without it plays only for the first. */
  forPlayer?(player: number): Bot<T, Sight>;
}

/** Ties a bot to its game, so that its sight, inputs and goals are checked by type. */
export function defineBot<T extends GameTypes, Sight>(
  game: Game<T>,
  definition: BotDefinition<NoInfer<T>, Sight>,
): Bot<T, Sight> {
  return { ...definition, game };
}

/** Like `defineBot`, for a bot that plays for every player. `see` and `begin` are told which, counted from 0. */
export function defineTeamBot<T extends GameTypes, Sight>(
  game: Game<T>,
  definition: Omit<BotDefinition<NoInfer<T>, unknown>, 'see' | 'begin'> & {
    see(state: NoInfer<T>['state'], player: number): Sight;
    begin(setup: BotSetup<NoInfer<T>>, player: number): BotPolicy<Sight, NoInfer<T>['channels']>;
  },
): Bot<T, Sight> {
  const forPlayer = (player: number): Bot<T, Sight> => ({
    ...definition,
    game,
    see: (state) => definition.see(state, player),
    begin: (setup) => definition.begin(setup, player),
  });
  return { ...forPlayer(0), forPlayer };
}
