// What passes between a player and the server, as JSON text. Inputs are the only messages that are arrays.

import type { Result } from 'oraksil';
import * as v from 'valibot';
import { LONGEST_NAME } from '../core/replay/format.ts';

/** Raise this whenever a message, or a number in timing.ts, changes. */
export const PROTOCOL_VERSION = 1;
export const MOST_SEATS = 8;
export const MOST_SPECTATORS = 32;
const MOST_CHANNELS = 32;
const LARGEST_CODE = 2 ** 28;

/** What a room plays. The server checks only its shape. */
export interface RoomSetup {
  readonly game: string;
  readonly mode: string;
  readonly options: Readonly<Record<string, string>>;
  /** In a race each player has a run of their own. Otherwise all share one. */
  readonly isRace: boolean;
  /** The numbers of players that it can start with, from the least to the most. */
  readonly playerCounts: readonly number[];
  /** From `rulesOf`. A player can be ready only if their own game gives the same text. */
  readonly rules: string;
}

/** From this tick on, a seat's channels have these codes. Until then, and if there are none, they stay as they were. */
export type InputEntry = readonly [seat: number, tick: number, ...codes: number[]];

/** What one player found at the end of a second of confirmed ticks. */
export interface Report {
  readonly tick: number;
  /** One character of each tick's check value in that second, so that a mismatch can be traced to its tick. */
  readonly trail: string;
  /** Each run's result so far. */
  readonly results: readonly Result[];
}

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly isConnected: boolean;
  readonly isReady: boolean;
  readonly hasOtherRules: boolean;
}

export interface MatchSeat {
  readonly name: string;
  /** The member who plays it, or `null` for a bot. */
  readonly member: number | null;
  /** The member who sends its inputs. For a bot that is one of the players, and may change. */
  readonly sender: number;
  /** Whether the server is holding it at rest. */
  readonly isAway: boolean;
}

export type MatchEnd =
  | { readonly reason: 'finished' | 'abandoned' | 'tooLong' }
  | {
      readonly reason: 'desync';
      /** The first tick after which two players' games were seen to differ. */
      readonly tick: number;
      readonly sides: readonly { readonly seat: number; readonly name: string; readonly report: Report }[];
    };

export interface MatchInfo {
  /** Counts a room's matches, from 1. */
  readonly number: number;
  readonly setup: RoomSetup;
  readonly seed: number;
  readonly seats: readonly MatchSeat[];
  readonly end?: MatchEnd | undefined;
}

export interface RoomState {
  readonly setup: RoomSetup;
  /** In the order that they came. The first is the host, who chooses the setup and the bots. */
  readonly members: readonly Member[];
  /** Each seat's member, for the next match. A member with no seat is a spectator. */
  readonly seats: readonly (number | 'bot' | null)[];
  /** The match that is being played, or else the last. */
  readonly match?: MatchInfo | undefined;
}

/** Why the server has closed a connection for good. It is the reason in the WebSocket's closing frame. */
export const REFUSALS = ['noRoom', 'taken', 'full', 'busy', 'otherVersion', 'replaced', 'flood', 'badMessage'] as const;
export type RoomRefusal = (typeof REFUSALS)[number];

export type ServerMessage =
  | readonly InputEntry[]
  | { readonly type: 'room'; readonly you: number; readonly room: RoomState; readonly startsInMs: number }
  /** `pings` has each member's round trip to the server, in milliseconds, by their id. */
  | { readonly type: 'ping'; readonly token: number; readonly pings: Readonly<Record<number, number>> };

const whole = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));
const uint32 = whole(2 ** 32 - 1);
const seat = whole(MOST_SEATS - 1);

const setup: v.GenericSchema<RoomSetup> = v.object({
  game: text(40),
  mode: text(100),
  options: v.record(text(100), text(100)),
  isRace: v.boolean(),
  playerCounts: v.pipe(v.array(v.pipe(whole(MOST_SEATS), v.minValue(1))), v.minLength(1), v.maxLength(MOST_SEATS)),
  rules: text(40),
});

const result = v.object({
  ticks: uint32,
  score: v.number(),
  outcome: v.picklist(['playing', 'won', 'lost', 'drawn']),
  winner: v.optional(v.number()),
  check: uint32,
});

export type ClientMessage =
  /** `match` is the number of the match that the inputs are for. */
  | readonly [match: number, ...entries: InputEntry[]]
  /** Always the first. With `create`, it makes the room. The same `secret` gets the same seat back. */
  | { type: 'hello'; version: number; secret: string; name: string; create?: RoomSetup | undefined }
  | { type: 'name'; name: string }
  | { type: 'ready'; isReady: boolean; rules: string }
  | { type: 'sit' | 'watch' | 'addBot' | 'away' | 'leave' }
  | { type: 'removeBot'; seat: number }
  | { type: 'setup'; setup: RoomSetup }
  | { type: 'report'; match: number; report: Report }
  | { type: 'pong'; token: number };

const entry = v.pipe(v.tupleWithRest([seat, whole(LARGEST_CODE)], whole(LARGEST_CODE)), v.maxLength(2 + MOST_CHANNELS));
const inputs = v.tupleWithRest([uint32], entry);
const command = v.variant('type', [
  v.object({
    type: v.literal('hello'),
    version: v.number(),
    secret: v.pipe(text(100), v.minLength(16)),
    name: text(LONGEST_NAME),
    create: v.optional(setup),
  }),
  v.object({ type: v.literal('name'), name: text(LONGEST_NAME) }),
  v.object({ type: v.literal('ready'), isReady: v.boolean(), rules: text(40) }),
  v.object({ type: v.picklist(['sit', 'watch', 'addBot', 'away', 'leave']) }),
  v.object({ type: v.literal('removeBot'), seat }),
  v.object({ type: v.literal('setup'), setup }),
  v.object({
    type: v.literal('report'),
    match: uint32,
    report: v.object({
      tick: uint32,
      trail: text(60),
      results: v.pipe(v.array(result), v.minLength(1), v.maxLength(MOST_SEATS)),
    }),
  }),
  v.object({ type: v.literal('pong'), token: v.number() }),
]);
const otherHello = v.object({ type: v.literal('hello'), version: v.pipe(v.number(), v.notValue(PROTOCOL_VERSION)) });

/** A client's message, or else why it is refused. */
export function readClientMessage(sent: string): ClientMessage | RoomRefusal {
  let data: unknown;
  try {
    data = JSON.parse(sent);
  } catch {
    return 'badMessage';
  }
  if (Array.isArray(data)) return v.is(inputs, data) ? data : 'badMessage';
  if (v.is(otherHello, data)) return 'otherVersion';
  const { success, output } = v.safeParse(command, data);
  return success ? output : 'badMessage';
}

export function isInputs<Message extends ClientMessage | ServerMessage>(
  message: Message,
): message is Extract<Message, readonly unknown[]> {
  return Array.isArray(message);
}
