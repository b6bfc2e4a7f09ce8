import { type Bot, type Game, GameError } from 'oraksil';
import { Match, type MatchPlayer } from '../match/match.ts';
import {
  type ClientMessage,
  isInputs,
  type MatchInfo,
  type Member,
  PROTOCOL_VERSION,
  REFUSALS,
  type RoomRefusal,
  type RoomSetup,
  type RoomState,
  type ServerMessage,
} from '../protocol.ts';
import { rulesOf, runOptionsOfMatch } from '../setup.ts';
import { SILENCE_MS } from '../timing.ts';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/** A player's end of a connection, such as a WebSocket. */
export interface RoomSocket {
  send(text: string): void;
  close(): void;
}

/** Opens a connection to the room. `onClose` is given the reason of the closing frame, and is also called if it never opened. */
export type Connect = (listeners: {
  onOpen(): void;
  onMessage(text: string): void;
  onClose(reason: string): void;
}) => RoomSocket;

export interface RoomClientOptions {
  readonly connect: Connect;
  /** Milliseconds, from any start. */
  now(): number;
  /** Sixteen or more random characters. Keep it across a reload, and it gets the same seat back. */
  readonly secret: string;
  readonly name: string;
  /** Makes the room, with this setup. Without it, the room must exist. */
  readonly create?: RoomSetup | undefined;
  /** The game with this id, and its bot. If it must be fetched first, give `undefined` until it has been. */
  findGame(id: string): { readonly game: Game; readonly bot?: Bot | undefined } | undefined;
  /** Called when anything has changed that a screen would show, apart from the play itself. */
  onChange?(): void;
}

/** One player's or spectator's place in a room. It connects again by itself when the connection drops. */
export class RoomClient {
  /** Absent until the server has first answered. */
  room: RoomState | undefined;
  /** Each member's round trip to the server, in milliseconds, by their id. */
  pings: Readonly<Record<number, number>> = {};
  /** The match that is being played, or else the last. A player whose rules differ has none. */
  match: Match | undefined;
  isConnected = false;
  /** How many connections in a row have closed or failed. */
  failedTries = 0;
  /** Why the server turned this client away for good, if it has. */
  refusal: RoomRefusal | undefined;

  private readonly options: RoomClientOptions;
  private name: string;
  private id: number | undefined;
  private socket: RoomSocket | undefined;
  private lastMessageAt = 0;
  private retryAt: number | undefined;
  /** The match that `match` plays, and the inputs that arrived for it before its game had loaded. */
  private pending:
    | { number: number; startsAt: number; inputs: Extract<ServerMessage, readonly unknown[]>[] }
    | undefined;
  private readonly knownRules = new Map<string, string>();
  private reportedRules: string | undefined;

  constructor(options: RoomClientOptions) {
    this.options = options;
    this.name = options.name;
    this.open();
  }

  get me(): Member | undefined {
    return this.room?.members.find(({ id }) => id === this.id);
  }

  get isHost(): boolean {
    return this.id !== undefined && this.room?.members[0]?.id === this.id;
  }

  /** This player's own rules for a setup, to compare with its `rules`. It is `none` if their game lacks that mode. */
  rulesFor(setup: RoomSetup): string | undefined {
    const { game } = this.options.findGame(setup.game) ?? {};
    const key = JSON.stringify([setup.game, setup.mode, setup.options]);
    try {
      if (game && !this.knownRules.has(key)) this.knownRules.set(key, rulesOf(game, setup));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.knownRules.set(key, 'none');
    }
    return this.knownRules.get(key);
  }

  /** The match starts once everyone with a seat is ready, and there are enough of them. */
  setReady(isReady: boolean): void {
    const rules = this.room && this.rulesFor(this.room.setup);
    if (rules !== undefined) this.send({ type: 'ready', isReady, rules });
  }

  rename(name: string): void {
    this.name = name;
    this.send({ type: 'name', name });
  }

  /** Takes a free seat, or gives it up to watch. */
  setSeated(isSeated: boolean): void {
    this.send({ type: isSeated ? 'sit' : 'watch' });
  }

  /** Only the host can do this, and the next two. */
  changeSetup(setup: RoomSetup): void {
    this.send({ type: 'setup', setup });
  }

  addBot(): void {
    this.send({ type: 'addBot' });
  }

  removeBot(seat: number): void {
    this.send({ type: 'removeBot', seat });
  }

  /** Call when frames are about to stop, as in a hidden tab, so that the others need not wait to find out. */
  stepAway(): void {
    if (this.room?.match && !this.room.match.end) this.send({ type: 'away' });
  }

  /** Gives the seat up, and closes the connection. */
  leave(): void {
    this.send({ type: 'leave' });
    this.close();
  }

  /** Closes the connection. The seat is kept for a while. */
  close(): void {
    const { socket } = this;
    this.socket = this.retryAt = undefined;
    this.isConnected = false;
    socket?.close();
  }

  /** Call several times a second. It connects again when that is due, and starts what was waiting for its game. */
  update(): void {
    const time = this.options.now();
    if (this.socket && time - this.lastMessageAt > SILENCE_MS) this.onClose('');
    if (this.retryAt !== undefined && time >= this.retryAt) this.open();
    this.followRoom();
  }

  private open(): void {
    const { connect, now, secret, create } = this.options;
    this.retryAt = undefined;
    this.lastMessageAt = now();
    const socket = connect({
      onOpen: () => {
        const hello = { version: PROTOCOL_VERSION, secret, name: this.name, create: this.room ? undefined : create };
        socket.send(JSON.stringify({ type: 'hello', ...hello } satisfies ClientMessage));
      },
      onMessage: (text) => socket === this.socket && this.onMessage(JSON.parse(text)),
      onClose: (reason) => socket === this.socket && this.onClose(reason),
    });
    this.socket = socket;
  }

  private send(message: ClientMessage): void {
    if (this.isConnected) this.socket?.send(JSON.stringify(message));
  }

  private onClose(reason: string): void {
    this.close();
    this.refusal = REFUSALS.find((known) => known === reason);
    const waitMs = Math.min(FIRST_RETRY_MS * 2 ** this.failedTries++, LONGEST_RETRY_MS);
    this.retryAt = this.refusal ? undefined : this.options.now() + waitMs;
    this.options.onChange?.();
  }

  private onMessage(message: ServerMessage): void {
    this.lastMessageAt = this.options.now();
    if (isInputs(message)) {
      if (this.match) this.match.receive(message);
      else this.pending?.inputs.push(message);
      return;
    }
    if (message.type === 'ping') {
      this.send({ type: 'pong', token: message.token });
      this.pings = message.pings;
    } else {
      if (!this.isConnected) this.onJoin();
      this.id = message.you;
      this.room = message.room;
      const number = message.room.match?.number;
      if (number !== undefined && number !== this.pending?.number) {
        const startsAt = this.lastMessageAt + message.startsInMs - (this.pings[message.you] ?? 0) / 2;
        this.pending = { number, startsAt, inputs: [] };
        this.match = undefined;
      }
    }
    this.followRoom();
    this.options.onChange?.();
  }

  private onJoin(): void {
    this.isConnected = true;
    this.failedTries = 0;
    this.reportedRules = undefined;
    this.match?.resend();
  }

  private followRoom(): void {
    const { room, pending } = this;
    if (!room) return;
    const rules = this.rulesFor(room.setup);
    const report = JSON.stringify([rules, room.setup]);
    if (rules !== undefined && report !== this.reportedRules) {
      this.reportedRules = report;
      // So that the others see at once why this player will never be ready.
      if (rules !== room.setup.rules) this.setReady(false);
      this.options.onChange?.();
    }
    if (!room.match || !pending) return;
    if (!this.match && this.rulesFor(room.match.setup) === room.match.setup.rules) this.begin(room.match, pending);
    if (!this.match) return;
    this.match.seats = this.seatsOf(room.match);
    this.match.isStopped = room.match.end !== undefined && room.match.end.reason !== 'finished';
  }

  private begin(info: MatchInfo, { startsAt, inputs }: NonNullable<RoomClient['pending']>): void {
    const { setup, seats, seed, number } = info;
    const found = this.options.findGame(setup.game);
    if (!found) return;
    this.match = new Match({
      ...found,
      runOptions: runOptionsOfMatch(found.game, setup, seats.length, seed),
      isRace: setup.isRace,
      seats: this.seatsOf(info),
      startsInMs: Math.max(0, startsAt - this.options.now()),
      link: {
        sendInputs: (entries) => this.send([number, ...entries]),
        sendReport: (report) => this.send({ type: 'report', match: number, report }),
      },
    });
    for (const entries of inputs.splice(0)) this.match.receive(entries);
    this.options.onChange?.();
  }

  private seatsOf({ seats }: MatchInfo): MatchPlayer[] {
    const pingOf = (id = -1): number => this.pings[id] ?? 0;
    return seats.map(({ name, member, sender, isAway }) => ({
      name,
      isBot: member === null,
      isSentFromHere: sender === this.id,
      isAway,
      latencyMs: (pingOf(sender) + pingOf(this.id)) / 2,
    }));
  }
}
