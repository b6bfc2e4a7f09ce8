import { GameError, quote } from '../errors.ts';
import type { Size } from '../maths/rect.ts';
import type { Vector } from '../maths/vector.ts';
import type { Random } from '../random.ts';
import type { Channels, Input } from './input.ts';
import type { Options, OptionTable } from './options.ts';
import type { Tuning, TuningTable } from './tuning.ts';

/** What the rules are given to start a run. */
export interface Setup<T = Tuning, O = Options> {
  readonly tuning: T;
  readonly options: O;
  /** A named stream that goes on from tick to tick. For whatever depends on how the run is played. */
  random(name: string): Random;
  /** A fresh sequence for piece `n` of a course. It depends on the seed, the name and `n` alone. */
  course(name: string, n: number): Random;
}

/** What the rules are given for one tick. */
export interface Tick<C extends Channels = Channels, T = Tuning, Event extends string = string, O = Options>
  extends Setup<T, O> {
  /** The number of this tick. The first is 1. */
  readonly now: number;
  /** The first player's input. */
  readonly input: Input<C>;
  /** Every player's input. */
  readonly inputs: readonly Input<C>[];
  /** Whether a channel is active now and was not a tick ago. */
  pressed(channel: keyof C & string, player?: number): boolean;
  /** Whether a channel was active a tick ago and is not now. */
  released(channel: keyof C & string, player?: number): boolean;
  /** Tells the view that something happened, so that it can be heard and seen. */
  emit(event: Event, at?: Vector, value?: number): void;
}

/** `Tick`, from a game's own tables: `TickOf<typeof CHANNELS, typeof TUNING, typeof EVENTS>`. */
export type TickOf<C extends Channels, Table extends TuningTable, Events extends readonly string[]> = Tick<
  C,
  Tuning<Table>,
  Events[number]
>;

/** `Setup`, from a game's own table: `SetupOf<typeof TUNING>`. */
export type SetupOf<Table extends TuningTable> = Setup<Tuning<Table>>;

export type Outcome = 'playing' | 'won' | 'lost' | 'drawn';

export interface Status {
  readonly score: number;
  readonly outcome: Outcome;
  /** In a game for several, the index of the player who won. */
  readonly winner?: number | undefined;
  /** In a game for several, each player's own score, or their share of the one score. */
  readonly scores?: readonly number[] | undefined;
  /** New values for the game's progress options. The arcade keeps the highest of each. */
  readonly progress?: Readonly<Record<string, number>> | undefined;
}

/** The types that are inferred from a game's definition. */
export interface GameTypes {
  state: object;
  channels: Channels;
  tuning: string;
  event: string;
  options: OptionTable;
  mode: string;
}

/** One released behaviour of a mode. `start` and `step` default to the game's own, never to a later revision's. */
export interface Revision<
  State = object,
  C extends Channels = Channels,
  Name extends string = string,
  Event extends string = string,
  O extends OptionTable = OptionTable,
> {
  /** Raise this whenever the same inputs would play out differently. */
  readonly revision: number;
  readonly tuning: TuningTable<Name>;
  start?(setup: Setup<Tuning<TuningTable<Name>>, Options<O>>): State;
  step?(state: State, tick: Tick<C, Tuning<TuningTable<Name>>, Event, Options<O>>): void;
  /** Whether the best score is the highest, the default, or the lowest, as with a time. */
  readonly ranking?: 'highest' | 'lowest';
  /** For players who play against each other: there is a winner, and no board of scores. */
  readonly isVersus?: boolean;
  /** The scores that earn bronze, silver and gold. An earlier revision that has none uses its mode's. */
  readonly medals?: readonly [bronze: number, silver: number, gold: number];
  /** Instead of `medals`, when they differ from level to level. */
  medalsFor?(options: Options<O>): readonly [bronze: number, silver: number, gold: number];
  /** Tuning values that it once had and never read, with their defaults. Replays and links that set them still open. */
  readonly ignoredTuning?: Readonly<Record<string, number>>;
  /** The game that this came from, whose size, channels, players, status, view and bot it has. `combineModes` sets it if you do not. */
  readonly part?: Game;
}

export interface Mode<
  State = object,
  C extends Channels = Channels,
  Name extends string = string,
  Event extends string = string,
  O extends OptionTable = OptionTable,
> extends Revision<State, C, Name, Event, O> {
  /** The channels that this mode reads, so that players are shown no others. Default: all. */
  readonly channels?: readonly NoInfer<keyof C & string>[];
  /** The options that this mode offers. Default: all. */
  readonly options?: readonly NoInfer<keyof O & string>[];
  /** Revisions that have been replaced, kept so that their replays still play. */
  readonly earlier?: readonly Revision<State, C, Name, Event, O>[];
}

export interface GameDefinition<
  State,
  C extends Channels,
  Name extends string,
  Event extends string,
  O extends OptionTable,
  ModeName extends string,
> {
  /** Lower-case letters, digits and hyphens. It is stored in replays and records, so it never changes. */
  readonly id: string;
  readonly size: Readonly<Size>;
  readonly channels: C;
  /** Default 1. If the number can vary, give the most, and a choice option called `players`. */
  readonly players?: number;
  /** Everything that `emit` may be called with. */
  readonly events?: readonly Event[];
  readonly options?: O;
  /** The default is `arcade`, or else the first. */
  readonly modes: Readonly<Record<ModeName, Mode<State, C, Name, Event, O>>>;
  /** Builds the state: plain objects, arrays and typed arrays. */
  start?(setup: Setup<Tuning<TuningTable<Name>>, Options<O>>): State;
  /** Plays one tick, changing the state in place. */
  step?(state: State, tick: Tick<C, Tuning<TuningTable<Name>>, Event, Options<O>>): void;
  status(state: State): Status;
  /**
   * Numbers that a replay must reproduce, besides the status and the random streams: for example, the player's
   * position.
   */
  observe?(state: State): readonly number[];
}

export interface Game<T extends GameTypes = GameTypes>
  extends GameDefinition<T['state'], T['channels'], T['tuning'], T['event'], T['options'], T['mode']> {
  readonly players: number;
  readonly events: readonly T['event'][];
  readonly options: T['options'];
  readonly defaultMode: T['mode'];
}

/** Options go by name in an address, beside these. Whatever else an address may one day hold will have a full stop. */
const RESERVED_NAMES = /^(mode|seed|bench)$|\./;

function checkNames(options: OptionTable): void {
  const taken = Object.keys(options).find((name) => RESERVED_NAMES.test(name));
  if (taken === undefined) return;
  throw new GameError(`Rename the option ${quote(taken)}. It may not be mode, seed or bench, or hold a full stop.`);
}

type Numbered = Pick<Revision, 'revision'>;

function checkRevisions(modes: Readonly<Record<string, Numbered & { readonly earlier?: readonly Numbered[] }>>): void {
  for (const [name, mode] of Object.entries(modes)) {
    const numbers = [mode, ...(mode.earlier ?? [])].map(({ revision }) => revision);
    if (numbers.every((number, index) => Number.isInteger(number) && number >= 0 && numbers.indexOf(number) === index))
      continue;
    throw new GameError(
      `The revisions of the ${name} mode are ${numbers.join(', ')}. Give each a whole number of its own.`,
    );
  }
}

/** Checks a game's definition and fills in its defaults. Every name in it becomes a type. */
export function defineGame<
  State extends object,
  const C extends Channels,
  Name extends string,
  ModeName extends string,
  const Event extends string = never,
  const O extends OptionTable = Record<never, never>,
>(
  definition: GameDefinition<State, C, Name, Event, O, ModeName>,
): Game<{ state: State; channels: C; tuning: Name; event: Event; options: O; mode: ModeName }> {
  const { id, modes } = definition;
  if (!/^[a-z][a-z0-9-]{0,39}$/.test(id)) {
    throw new GameError(
      `The game id ${quote(id)} must be up to 40 lower-case letters, digits and hyphens, a letter first.`,
    );
  }
  const names = Object.keys(modes) as ModeName[];
  const defaultMode = names.find((name) => name === 'arcade') ?? names[0];
  if (!defaultMode)
    throw new GameError(`The game "${id}" has no mode. Add modes: { arcade: { revision: 1, tuning: {} } }.`);
  checkNames(definition.options ?? {});
  checkRevisions(modes);
  return { players: 1, events: [], options: {} as O, ...definition, defaultMode };
}
