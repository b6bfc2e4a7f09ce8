import { type ClientMessage, isInputs, type RoomRefusal, readClientMessage } from '../protocol.ts';
import { ROOM_CODE } from '../room/room-code.ts';
import { Peer, type RelaySocket } from './peer.ts';
import { type RelayContext, Room, type RoomMember } from './room.ts';

/** Call `update` this often. */
export const RELAY_UPDATE_MS = 100;

/** What the transport calls for one connection. */
export interface RelayConnection {
  receive(text: string): void;
  /** The client has gone. */
  closed(): void;
}

/** All of one server's rooms. It only orders and relays, and needs neither Node nor a real network. */
export class Relay {
  private readonly context: RelayContext;
  private readonly rooms = new Map<string, Room>();
  /** Connections that have not yet said hello. */
  private readonly awaitingHello = new Set<Peer>();

  constructor(context: RelayContext) {
    this.context = context;
  }

  get roomCount(): number {
    return this.rooms.size;
  }

  connect(code: string, socket: RelaySocket): RelayConnection {
    const { now, limits } = this.context;
    const peer = new Peer(socket, limits, now());
    let joined: { room: Room; member: RoomMember } | undefined;
    const end = (reason?: RoomRefusal): void => {
      this.awaitingHello.delete(peer);
      if (joined?.member.peer === peer) joined.room.drop(joined.member, reason);
      else peer.close(reason);
    };
    const receive = (text: string): void => {
      if (peer.isClosed) return;
      const message = peer.messages.take(now()) ? readClientMessage(text) : 'flood';
      if (typeof message === 'string') end(message);
      else if (isInputs(message) || message.type !== 'hello') {
        if (joined) joined.room.receive(joined.member, message);
        else end('badMessage');
      } else {
        const answer = joined ? 'badMessage' : this.join(code, peer, message);
        if (typeof answer === 'string') end(answer);
        else joined = answer;
      }
    };
    this.awaitingHello.add(peer);
    return { receive, closed: () => end() };
  }

  /** With `groups`, it updates only one group of the rooms, so that a busy server can spread the work over time. */
  update(group = 0, groups = 1): void {
    for (const peer of this.awaitingHello) if (peer.isSlow(this.context.now())) peer.close();
    let index = 0;
    for (const [code, room] of this.rooms) {
      if (index++ % groups !== group) continue;
      room.update();
      if (room.isEmpty) this.rooms.delete(code);
    }
  }

  private join(
    code: string,
    peer: Peer,
    { secret, name, create }: Extract<ClientMessage, { type: 'hello' }>,
  ): { room: Room; member: RoomMember } | RoomRefusal {
    const existing = this.rooms.get(code);
    if (create && existing && !existing.knows(secret)) return 'taken';
    if (create && !existing && this.rooms.size >= this.context.limits.mostRooms) return 'busy';
    const room = existing ?? (create && ROOM_CODE.test(code) ? new Room(create, this.context) : undefined);
    if (!room) return 'noRoom';
    const member = room.join(peer, secret, name);
    if (typeof member === 'string') return member;
    this.rooms.set(code, room);
    this.awaitingHello.delete(peer);
    return { room, member };
  }
}
