import { removeWhere } from 'oraksil';
import {
  type ClientMessage,
  type InputEntry,
  isInputs,
  MOST_SPECTATORS,
  type RoomRefusal,
  type RoomSetup,
  type RoomState,
} from '../protocol.ts';
import { COUNTDOWN_MS } from '../timing.ts';
import type { RoomLimits } from './limits.ts';
import { MatchRelay } from './match-relay.ts';
import type { Peer } from './peer.ts';

/** Inputs go to a late joiner in messages of at most this many. */
const HISTORY_CHUNK = 2000;

export interface RoomMember {
  readonly id: number;
  readonly secret: string;
  name: string;
  isReady: boolean;
  /** What they last said that their rules are, for the present setup. */
  rules: string | undefined;
  peer: Peer | undefined;
  /** When their connection was lost. */
  droppedAt: number;
}

/** What the server is given from outside. */
export interface RelayContext {
  readonly limits: RoomLimits;
  /** Milliseconds, from any start. */
  now(): number;
  /** A whole number from 0 to 2³² - 1, which a client cannot guess. */
  random(): number;
}

/** The server's side of one room: its members, its seats and its matches. */
export class Room {
  private readonly context: RelayContext;
  private readonly members: RoomMember[] = [];
  private setup: RoomSetup;
  private seats: (number | 'bot' | null)[] = [];
  private match: MatchRelay | undefined;
  private lastId = 0;
  private usedAt: number;

  constructor(setup: RoomSetup, context: RelayContext) {
    this.context = context;
    this.setup = setup;
    this.usedAt = context.now();
    this.useSetup(setup);
  }

  /** Whether everyone has left, or has been gone for too long. */
  get isEmpty(): boolean {
    return this.members.length === 0 || this.context.now() - this.usedAt > this.context.limits.keptRoomMs;
  }

  knows(secret: string): boolean {
    return this.members.some((member) => member.secret === secret);
  }

  join(peer: Peer, secret: string, name: string): RoomMember | RoomRefusal {
    let member = this.members.find((other) => other.secret === secret);
    if (!member) {
      if (!this.seats.includes(null) && this.spectators >= MOST_SPECTATORS) return 'full';
      member = { id: ++this.lastId, secret, name, isReady: false, rules: undefined, peer, droppedAt: 0 };
      this.members.push(member);
      this.seat(member.id);
    } else this.drop(member, 'replaced');
    Object.assign(member, { peer, name });
    this.usedAt = this.context.now();
    this.broadcastState();
    const history = this.match?.history ?? [];
    while (history.length > 0) peer.send(history.splice(0, HISTORY_CHUNK));
    return member;
  }

  /** Ends a member's connection. Their seat is kept for a while. */
  drop(member: RoomMember, reason?: RoomRefusal): void {
    member.peer?.close(reason);
    Object.assign(member, { peer: undefined, isReady: false, droppedAt: this.context.now() });
    this.relay(this.match?.markAway(member.id));
    this.broadcastState();
  }

  receive(member: RoomMember, message: Exclude<ClientMessage, { type: 'hello' }>): void {
    const { match } = this;
    const time = this.context.now();
    if (isInputs(message)) {
      const [number, ...entries] = message;
      const relayed = number === match?.plan.number ? match.takeInputs(member.id, entries, time) : [];
      if (relayed) this.relay(relayed, member);
      else this.drop(member, 'badMessage');
    } else if (message.type === 'pong') member.peer?.takePong(message.token, time);
    else if (message.type === 'report') {
      if (message.match === match?.plan.number) match.takeReport(member.id, message.report);
    } else if (member.peer?.commands.take(time)) {
      this.handleCommand(member, message);
      this.startIfReady();
      this.broadcastState();
    }
    if (match?.hasChanged) this.broadcastState();
  }

  /** Call several times a second. */
  update(): void {
    const time = this.context.now();
    this.relay(this.match?.update(time));
    for (const member of [...this.members]) {
      const { peer } = member;
      if (peer?.isSlow(time)) this.drop(member);
      else if (peer?.isPingDue(time)) peer.sendPing(time, this.context.random(), this.pings);
      else peer?.flush();
      if (peer) this.usedAt = time;
      else if (time - member.droppedAt > this.keptMs(member)) {
        this.remove(member);
        this.startIfReady();
        this.broadcastState();
      }
    }
    if (this.match?.hasChanged) this.broadcastState();
  }

  private get spectators(): number {
    return this.members.filter(({ id }) => !this.seats.includes(id)).length;
  }

  private get pings(): Record<number, number> {
    return Object.fromEntries(
      this.members.flatMap(({ id, peer }) => (peer?.ping === undefined ? [] : [[id, Math.round(peer.ping)]])),
    );
  }

  /** A player keeps their seat for as long as any other plays on. */
  private keptMs({ id }: RoomMember): number {
    const { keptSeatMs, keptRoomMs } = this.context.limits;
    if (!this.match?.isPlayer(id)) return this.members.some(({ peer }) => peer) ? keptSeatMs : keptRoomMs;
    return this.members.some((other) => other.peer && this.match?.isPlayer(other.id))
      ? Number.POSITIVE_INFINITY
      : keptRoomMs;
  }

  private handleCommand(member: RoomMember, command: Exclude<ClientMessage, readonly unknown[]>): void {
    const { id } = member;
    const isHost = member === this.members[0];
    if (command.type === 'name') member.name = command.name;
    else if (command.type === 'away') this.relay(this.match?.markAway(id));
    else if (command.type === 'leave') this.remove(member);
    else if (command.type === 'ready') {
      member.rules = command.rules;
      member.isReady =
        command.isReady && command.rules === this.setup.rules && this.seats.includes(id) && !this.match?.isPlayer(id);
    } else if (command.type === 'sit' && !this.seats.includes(id)) this.seat(id);
    else if (command.type === 'watch' && this.spectators < MOST_SPECTATORS) this.unseat(member);
    else if (command.type === 'addBot' && isHost && this.seats.includes(null)) this.seat('bot');
    else if (command.type === 'removeBot' && isHost && this.seats[command.seat] === 'bot')
      this.seats[command.seat] = null;
    else if (command.type === 'setup' && isHost) this.useSetup(command.setup);
  }

  /** Takes the first free seat. A person with none left takes a bot's. */
  private seat(who: number | 'bot'): void {
    const index = this.seats.indexOf(this.seats.includes(null) ? null : 'bot');
    if (index >= 0) this.seats[index] = who;
  }

  private unseat(member: RoomMember): void {
    member.isReady = false;
    this.seats = this.seats.map((who) => (who === member.id ? null : who));
  }

  private remove(member: RoomMember): void {
    this.unseat(member);
    removeWhere(this.members, (other) => other === member);
    member.peer?.close();
    member.peer = undefined;
    this.relay(this.match?.markAway(member.id));
    if (!this.members.some(({ id }) => this.match?.isPlayer(id))) this.match?.stop({ reason: 'abandoned' });
  }

  /** People keep their seats before bots do. Everyone must say again that they are ready. */
  private useSetup(setup: RoomSetup): void {
    const seated = [
      ...this.seats.filter((who) => typeof who === 'number'),
      ...this.seats.filter((who) => who === 'bot'),
    ];
    this.setup = setup;
    this.seats = Array.from({ length: Math.max(...setup.playerCounts) }, (_, index) => seated[index] ?? null);
    for (const member of this.members) Object.assign(member, { isReady: false, rules: undefined });
  }

  private startIfReady(): void {
    const { setup, context, match } = this;
    const taken = this.seats.filter((who) => who !== null).map((who) => this.members.find(({ id }) => id === who));
    const people = taken.filter((member) => member !== undefined);
    const [first] = people;
    if (
      !first ||
      (match && !match.end) ||
      !setup.playerCounts.includes(taken.length) ||
      people.some(({ isReady }) => !isReady)
    )
      return;
    const seats = taken.map((member) => ({
      name: member?.name ?? '',
      member: member?.id ?? null,
      sender: (member ?? first).id,
      isAway: false,
    }));
    const number = (match?.plan.number ?? 0) + 1;
    this.match = new MatchRelay(
      { number, setup, seed: context.random(), seats, startsAt: context.now() + COUNTDOWN_MS },
      context.limits,
    );
    for (const member of people) member.isReady = false;
  }

  private relay(entries: readonly InputEntry[] = [], sender?: RoomMember): void {
    if (entries.length === 0) return;
    for (const member of this.members) member.peer?.sendInputs(entries, member === sender);
  }

  private broadcastState(): void {
    const { setup, seats, match } = this;
    const members = this.members.map(({ id, name, isReady, rules, peer }) => ({
      id,
      name,
      isReady,
      isConnected: peer !== undefined,
      hasOtherRules: rules !== undefined && rules !== setup.rules,
    }));
    const room: RoomState = { setup, members, seats, match: match?.info };
    const startsInMs = Math.max(0, (match?.plan.startsAt ?? 0) - this.context.now());
    if (match) match.hasChanged = false;
    for (const { id, peer } of this.members) peer?.send({ type: 'room', you: id, room, startsInMs });
  }
}
