// docs/server.md states each of these.
export interface RoomLimits {
  readonly mostRooms: number;
  /** Bytes of one message from a client. */
  readonly largestMessage: number;
  /** Messages a second from one client, and how many it may save up for after a stall. */
  readonly messagesPerSecond: number;
  readonly messageBurst: number;
  /** Of those, how many may change the room, since each such is sent to everyone in it. Any more are ignored. */
  readonly commandsPerSecond: number;
  readonly commandBurst: number;
  /** Bytes that may wait for a client to read them. */
  readonly largestBacklog: number;
  /** Changes of input in one match, all of which are kept for those who join late. */
  readonly mostInputChanges: number;
  /** How much faster than real time a seat's inputs may come. */
  readonly fastestPace: number;
  /** How long a seat is kept between matches for a player who has dropped out, and a room for nobody. */
  readonly keptSeatMs: number;
  readonly keptRoomMs: number;
}

export const ROOM_LIMITS: RoomLimits = {
  mostRooms: 1000,
  largestMessage: 4096,
  messagesPerSecond: 90,
  messageBurst: 1200,
  commandsPerSecond: 10,
  commandBurst: 60,
  largestBacklog: 8 * 1024 * 1024,
  mostInputChanges: 200_000,
  fastestPace: 1.1,
  keptSeatMs: 30_000,
  keptRoomMs: 60_000,
};
