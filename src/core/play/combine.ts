import { GameError, quote } from '../errors.ts';
import { defineGame, type Game, type GameTypes, type Mode } from './game.ts';
import type { Channels } from './input.ts';

/** What `combineModes` adds to every state. Test `gameMode`, and TypeScript knows which mode's state it is. */
export interface ModeTag<Name extends string = string> {
  readonly gameMode: Name;
  readonly gameRevision: number;
}

type TypesOf<Part> = Part extends Game<infer T> ? T : never;
type Tagged<T extends GameTypes> = T extends unknown ? T['state'] & ModeTag<T['mode']> : never;
type KeysOf<Tables> = Tables extends unknown ? keyof Tables : never;
type ValuesAt<Tables, Name> = Tables extends unknown ? Tables[Name & keyof Tables] : never;
type Merged<Tables> = { readonly [Name in KeysOf<Tables>]: ValuesAt<Tables, Name> };

/** The types of a game that is made of several. */
export interface CombinedTypes<T extends GameTypes> {
  state: Tagged<T>;
  channels: Merged<T['channels']>;
  tuning: T['tuning'];
  event: T['event'];
  options: Merged<T['options']>;
  mode: T['mode'];
}

export interface CombineOptions<ModeName extends string = string> {
  /** By mode, tuning values that it once had and never read, with their defaults. Replays that set them still open. */
  readonly ignoredTuning?: Partial<Readonly<Record<ModeName, Readonly<Record<string, number>>>>>;
}

/** The game, of those that were combined, whose rules play a revision of a mode. Otherwise it is the game itself. */
export function partOf(game: Game, modeName: string, revision?: number): Game {
  const mode = game.modes[modeName];
  return (mode?.earlier?.find((earlier) => earlier.revision === revision) ?? mode)?.part ?? game;
}

/** A run records every channel of the whole game, so that a mode's replays are the same however the game is split up. */
export function channelsOf(game: Game, part: Game): Channels {
  return { ...game.channels, ...part.channels };
}

/** The game whose rules made a state. */
export function partOfState(game: Game, state: object): Game {
  const { gameMode, gameRevision } = state as ModeTag;
  return partOf(game, gameMode, gameRevision);
}

/** Every revision of one of a part's modes, each with all that it needs from the part. */
function revisionsOf(part: Game, name: string, ignoredTuning: Mode['ignoredTuning']): Mode[] {
  const { earlier = [], channels, options, ...newest } = part.modes[name] as Mode;
  const offered = { channels: channels ?? Object.keys(part.channels), options: options ?? Object.keys(part.options) };
  return [newest, ...earlier].map((rules) => {
    const start = rules.start ?? part.start;
    const tag: ModeTag = { gameMode: name, gameRevision: rules.revision };
    const ranking = rules.medals || rules.medalsFor ? {} : { medals: newest.medals, medalsFor: newest.medalsFor };
    return {
      ranking: newest.ranking,
      isVersus: newest.isVersus,
      ...rules,
      ...ranking,
      ...offered,
      start: start && ((setup) => Object.assign(start(setup), tag)),
      step: rules.step ?? part.step,
      part: rules.part ?? part,
      ignoredTuning: { ...rules.ignoredTuning, ...ignoredTuning },
    };
  });
}

function checkParts(id: string, parts: readonly Game[], options: Game['options']): void {
  for (const part of parts) {
    if (part.id !== id) throw new GameError(`Games that are combined need one id, but ${id} and ${part.id} differ.`);
    for (const [name, option] of Object.entries(part.options)) {
      if (JSON.stringify(option) === JSON.stringify(options[name])) continue;
      throw new GameError(`Two modes of ${id} have different options that are both called ${quote(name)}. Rename one.`);
    }
  }
}

/**
 * Makes one game of several that share an id, so that each mode has rules of its own: its state, tuning, channels,
 * players, size, `status` and `observe`. If two have the same mode, the lower revision is kept for its replays.
 */
export function combineModes<const Parts extends readonly [Game, ...Game[]]>(
  parts: Parts,
  { ignoredTuning }: CombineOptions<TypesOf<Parts[number]>['mode']> = {},
): Game<CombinedTypes<TypesOf<Parts[number]>>> {
  const [{ id }] = parts;
  const options = Object.assign({}, ...parts.map((part) => part.options));
  checkParts(id, parts, options);
  const modeOf = (name: string): Mode => {
    const ignored = (ignoredTuning as CombineOptions['ignoredTuning'])?.[name];
    const [newest, ...earlier] = parts
      .flatMap((part) => (Object.hasOwn(part.modes, name) ? revisionsOf(part, name, ignored) : []))
      .sort((a, b) => b.revision - a.revision);
    return { ...(newest as Mode), earlier };
  };
  const modes = Object.fromEntries(
    parts.flatMap((part) => Object.keys(part.modes)).map((name) => [name, modeOf(name)]),
  );
  const game: Game = defineGame({
    id,
    size: parts[0].size,
    channels: Object.assign({}, ...parts.map((part) => part.channels)),
    events: [...new Set(parts.flatMap((part) => part.events))],
    options,
    modes,
    status: (state) => partOfState(game, state).status(state),
    observe: (state) => partOfState(game, state).observe?.(state) ?? [],
  });
  const { size, players } = partOf(game, game.defaultMode);
  return Object.assign(game, { size, players }) as Game<CombinedTypes<TypesOf<Parts[number]>>>;
}
