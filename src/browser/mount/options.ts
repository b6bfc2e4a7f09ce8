import type { GameEvent, GameTypes, Player, Replay, Run, RunOptions, Status } from 'oraksil';
import type { MatchFeed } from 'oraksil/net';
import type { Volumes } from '../sound/speaker.ts';
import type { Seat } from '../view/screen.ts';
import type { Language } from '../view/text.ts';

/**
 * Where a mounted game's inputs come from: the keyboard, gamepads and touch; the view's bot, or random presses if it
 * has none; a replay; a `Player` of your own, made again for each run; or a match from `oraksil/net`.
 */
export type InputSource<T extends GameTypes = GameTypes> =
  'devices' | 'bot' | Replay | ((run: Run<T>) => Player<T>) | MatchFeed;

export function isReplay(inputs: InputSource | undefined): inputs is Replay {
  return typeof inputs === 'object' && 'tape' in inputs;
}

export function feedIn({ inputs }: MountOptions): MatchFeed | undefined {
  return typeof inputs === 'object' && 'match' in inputs ? inputs : undefined;
}

/** How a game is shown. All of it can be changed later, with `configure`. */
export interface DisplayOptions {
  /** Default: the page's `lang`, or else English. */
  readonly language?: Language | undefined;
  /** Turns off shake and flashes. Default: what the player's system asks for. */
  readonly reducedMotion?: boolean | undefined;
  /** Whether to use the view's `portrait` size. Default: when the window is taller than it is wide. */
  readonly portrait?: boolean | undefined;
  /** The score to beat, which the view reads as `screen.record`. */
  readonly record?: number | undefined;
  /** The name of one of the view's `looks`. */
  readonly look?: string | undefined;
  /** Who is playing, which the view reads as `screen.seats`. */
  readonly seats?: readonly Seat[] | undefined;
  /** 1 is 60 ticks a second. */
  readonly speed?: number | undefined;
}

/** Without a `seed`, each run gets a random one. */
export interface MountOptions<T extends GameTypes = GameTypes> extends RunOptions<T>, DisplayOptions {
  /** Default: `devices`. A replay also sets the mode, the seed, the options, the tuning and the save. */
  readonly inputs?: InputSource<T> | undefined;
  /** A replay to race. It also sets the mode, the seed, the options, the tuning and the save. */
  readonly ghost?: Replay | undefined;
  /** Waits for `resume`. */
  readonly paused?: boolean | undefined;
  /** Plays only while the game has the focus, so that it waits for a reader to click it. */
  readonly pauseOnBlur?: boolean | undefined;
  /** Volumes, or `false` for silence. Sound starts with the first press on the game. */
  readonly sound?: Volumes | false | undefined;
  /** Whether to show a pad and buttons under the game. Default: on a touch screen. */
  readonly touchControls?: boolean | undefined;
}

/** What `on` can listen for, and what each listener is given. */
export interface MountEvents<T extends GameTypes = GameTypes> {
  /** The rules emitted something. */
  event: GameEvent<T['event']>;
  /** The run is over, or its replay has run out. */
  end: Status;
  /** A frame of the display, after its ticks have been played. */
  frame: Run<T>;
  /** A player's own tick wrote this save, or erased it. A replay, a bot, a race and a rewind never do. */
  save: object | undefined;
  /** `restart` has made this run. */
  restart: Run<T>;
  /** The files that the game was waiting for have loaded. */
  load: undefined;
  pause: undefined;
  resume: undefined;
  /** The rules or the view threw, and the game has paused. With no listener, the error goes to the console. */
  error: unknown;
}
