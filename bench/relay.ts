// Two hundred rooms of two on the built server, whose relay has one thread. The players are scripts on real WebSockets.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { seededRandom, TICKS_PER_SECOND } from 'oraksil';
import { shooter } from 'oraksil/games';
import { newRoomCode, type RoomSetup, setupOf } from 'oraksil/net';
import { WebSocket } from 'ws';
import { remove } from '../src/cli/folders.ts';
import { type ClientMessage, isInputs, PROTOCOL_VERSION, type ServerMessage } from '../src/net/protocol.ts';
import { HEARTBEAT_TICKS, TICK_MS } from '../src/net/timing.ts';
import { atMost, type Figure, noted, quantile } from './figure.ts';
import { serve } from './serve.ts';

const ROOMS = 200;
const WARMING_TICKS = 5 * TICKS_PER_SECOND;
const TICKS = WARMING_TICKS + 20 * TICKS_PER_SECOND;
/** A busy player changes their input this many times a second. */
const CHANGES_PER_SECOND = 8;

const random = seededRandom(1, 'relay');

/** Sends what a real client does: changes of input, heartbeats, a report each second, and answers to pings. */
class ScriptedPlayer {
  readonly joined: Promise<void>;
  tick = 0;
  partner: ScriptedPlayer | undefined;

  private readonly socket: WebSocket;
  private readonly seat: number;
  private readonly sentAt = new Map<number, number>();
  private lastSent = 0;
  private startsAt = Number.POSITIVE_INFINITY;

  constructor(address: string, seat: number, create: RoomSetup | undefined, delays: number[]) {
    this.seat = seat;
    this.socket = new WebSocket(address);
    const secret = String(seat).repeat(16);
    this.socket.on('open', () => this.send({ type: 'hello', version: PROTOCOL_VERSION, secret, name: '', create }));
    this.joined = new Promise((resolve, reject) => {
      this.socket.once('message', () => resolve()).once('error', reject);
    });
    this.socket.on('message', (data) => {
      const message: ServerMessage = JSON.parse(String(data));
      if (isInputs(message)) {
        for (const [from, tick] of message) {
          const sentAt = from !== seat && tick > WARMING_TICKS && this.partner?.sentAt.get(tick);
          if (sentAt) delays.push(performance.now() - sentAt);
        }
      } else if (message.type === 'ping') this.send({ type: 'pong', token: message.token });
      else if (message.room.match) this.startsAt = Math.min(this.startsAt, performance.now() + message.startsInMs);
    });
  }

  send(message: ClientMessage): void {
    if (this.socket.readyState !== WebSocket.OPEN) throw new Error('The server closed a connection.');
    this.socket.send(JSON.stringify(message));
  }

  playUntil(time: number): void {
    while (this.tick < TICKS && this.startsAt + this.tick * TICK_MS <= time) {
      const tick = ++this.tick;
      const codes = random.next() < CHANGES_PER_SECOND / TICKS_PER_SECOND ? [random.int(1, 40), 1, 0, 0] : [];
      if (codes.length > 0 || tick - this.lastSent >= HEARTBEAT_TICKS) {
        this.lastSent = tick;
        this.sentAt.set(tick, performance.now());
        this.send([1, [this.seat, tick, ...codes]]);
      }
      if (tick % TICKS_PER_SECOND > 0) continue;
      const results = [{ ticks: tick, score: tick, outcome: 'playing', check: tick } as const];
      this.send({ type: 'report', match: 1, report: { tick, trail: 'a'.repeat(TICKS_PER_SECOND), results } });
    }
  }
}

export async function relayFigures(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'oraksil-bench-'));
  const { api, stop } = await serve(join(folder, 'rooms.sqlite'));
  const setup = setupOf(shooter, { mode: 'duo' });
  const players: ScriptedPlayer[] = [];
  const delays: number[] = [];
  try {
    for (let room = 0; room < ROOMS; room++) {
      const address = `${api.replace('http', 'ws')}/rooms?room=${newRoomCode(() => random.next())}`;
      const host = new ScriptedPlayer(address, 0, setup, delays);
      await host.joined;
      const guest = new ScriptedPlayer(address, 1, undefined, delays);
      await guest.joined;
      [host.partner, guest.partner] = [guest, host];
      players.push(host, guest);
    }
    // Real rooms do not all start, and so report, in the same instant.
    for (const player of players) {
      player.send({ type: 'ready', isReady: true, rules: setup.rules });
      await setTimeout(2);
    }
    while (players.some(({ tick }) => tick < TICKS)) {
      for (const player of players) player.playUntil(performance.now());
      await setTimeout(1);
    }
  } finally {
    await stop();
    remove(folder);
  }
  return [
    noted('200 rooms of two: inputs relayed a second', (delays.length * TICKS_PER_SECOND) / (TICKS - WARMING_TICKS)),
    noted('from one player to the other, median, ms', quantile(delays, 0.5)),
    atMost('the same, 99th percentile, ms', quantile(delays, 0.99), 10),
  ];
}
