import type { InputEntry, RoomRefusal, ServerMessage } from '../protocol.ts';
import { PING_EVERY_MS, SILENCE_MS } from '../timing.ts';
import type { RoomLimits } from './limits.ts';

/** How much of a member's ping each round trip makes up. */
const PING_SMOOTHING = 0.25;

/** The server's end of a connection, such as a WebSocket. */
export interface RelaySocket {
  /** Bytes that have been sent, and that the client has not yet taken. */
  readonly bufferedAmount: number;
  send(text: string): void;
  /** With a reason, the client will not try again. Without, it is cut off at once, and may come back. */
  close(reason?: RoomRefusal): void;
}

/** Allows a steady rate, and a burst after a quiet time. */
class TokenBucket {
  private readonly perMs: number;
  private readonly size: number;
  private used = 0;
  private lastTime = 0;

  constructor(perSecond: number, size: number) {
    this.perMs = perSecond / 1000;
    this.size = size;
  }

  take(time: number): boolean {
    this.used = Math.max(0, this.used - (time - this.lastTime) * this.perMs) + 1;
    this.lastTime = time;
    return this.used <= this.size;
  }
}

/** One client's connection: what waits to be sent to it, its ping, and how much it may still send. */
export class Peer {
  readonly messages: TokenBucket;
  readonly commands: TokenBucket;
  /** The round trip in milliseconds, once one has been measured. */
  ping: number | undefined;
  isClosed = false;

  private readonly socket: RelaySocket;
  private readonly limits: RoomLimits;
  private waiting: InputEntry[] = [];
  private answeredAt: number;
  private pingedAt = Number.NEGATIVE_INFINITY;
  private token: number | undefined;

  constructor(socket: RelaySocket, limits: RoomLimits, time: number) {
    this.socket = socket;
    this.limits = limits;
    this.messages = new TokenBucket(limits.messagesPerSecond, limits.messageBurst);
    this.commands = new TokenBucket(limits.commandsPerSecond, limits.commandBurst);
    this.answeredAt = time;
  }

  send(message: ServerMessage): void {
    this.flush();
    this.write(message);
  }

  /** A client's own inputs come back to it with the next message, which halves the messages of a room for two. */
  sendInputs(entries: readonly InputEntry[], canWait: boolean): void {
    const isHeld = canWait && this.waiting.length === 0;
    this.waiting.push(...entries);
    if (!isHeld) this.flush();
  }

  flush(): void {
    if (this.waiting.length > 0) this.write(this.waiting);
    this.waiting = [];
  }

  /** Whether it has stopped reading. Only a client that reads a ping knows the token to answer with. */
  isSlow(time: number): boolean {
    return time - this.answeredAt > SILENCE_MS || this.socket.bufferedAmount > this.limits.largestBacklog;
  }

  isPingDue(time: number): boolean {
    return this.token === undefined && time - this.pingedAt >= PING_EVERY_MS;
  }

  sendPing(time: number, token: number, pings: Readonly<Record<number, number>>): void {
    this.token = token;
    this.pingedAt = time;
    this.send({ type: 'ping', token, pings });
  }

  takePong(token: number, time: number): void {
    if (token !== this.token) return;
    const measured = time - this.pingedAt;
    const last = this.ping ?? measured;
    // One stall must not spoil the estimate for many seconds.
    this.ping = measured < last / 2 ? measured : last + (Math.min(measured, 2 * last + 20) - last) * PING_SMOOTHING;
    this.answeredAt = time;
    this.token = undefined;
  }

  close(reason?: RoomRefusal): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.socket.close(reason);
  }

  private write(message: ServerMessage): void {
    if (!this.isClosed) this.socket.send(JSON.stringify(message));
  }
}
