import type { Random } from 'oraksil';
import TinyQueue from 'tinyqueue';
import { ROOM_LIMITS, type RoomLimits } from '../relay/limits.ts';
import { RELAY_UPDATE_MS, Relay } from '../relay/relay.ts';
import type { Connect } from '../room/room-client.ts';

/** How one player's connection to the server behaves. It can be changed at any time. */
export interface Line {
  /** Each message takes this long, and up to `jitterMs` more. None overtakes another, as on a WebSocket. */
  delayMs: number;
  jitterMs: number;
  /** Nothing passes until this time. */
  stalledUntil?: number;
  /** Counts the bytes that pass either way, with their WebSocket frames. */
  bytes?: number;
  /** Set by the network: cuts the connection that is open. */
  cut?(): void;
}

const FRAME_BYTES = { up: 6, down: 2 };

/** A relay, and connections to it, all in made-up time. */
export class SimulatedNetwork {
  readonly relay: Relay;
  time = 0;

  private readonly random: Random;
  private readonly tasks = new TinyQueue<{ at: number; order: number; run(): void }>(
    [],
    (a, b) => a.at - b.at || a.order - b.order,
  );
  private order = 0;

  constructor(random: Random, limits: Partial<RoomLimits> = {}) {
    this.random = random;
    this.relay = new Relay({
      limits: { ...ROOM_LIMITS, ...limits },
      now: () => this.time,
      random: () => random.int(0, 2 ** 32 - 1),
    });
    this.every(RELAY_UPDATE_MS, () => this.relay.update());
  }

  at(time: number, run: () => void): void {
    this.tasks.push({ at: time, order: this.order++, run });
  }

  every(ms: number, run: () => void): void {
    this.at(this.time + ms, () => {
      this.every(ms, run);
      run();
    });
  }

  /** Lets time pass. */
  runUntil(time: number): void {
    for (let task = this.tasks.peek(); task && task.at <= time; task = this.tasks.peek()) {
      this.tasks.pop();
      this.time = task.at;
      task.run();
    }
    this.time = time;
  }

  connectTo(code: string, line: Line): Connect {
    return ({ onOpen, onMessage, onClose }) => {
      let isCut = false;
      const [up, down] = (['up', 'down'] as const).map((way) => {
        let last = 0;
        return (run: () => void, text = ''): void => {
          line.bytes = (line.bytes ?? 0) + text.length + FRAME_BYTES[way];
          last = Math.max(
            last,
            Math.max(this.time, line.stalledUntil ?? 0) + line.delayMs + this.random.next() * line.jitterMs,
          );
          this.at(last, () => isCut || run());
        };
      }) as [Pipe, Pipe];
      const connection = this.relay.connect(code, {
        bufferedAmount: 0,
        send: (text) => down(() => onMessage(text), text),
        close: (reason) => down(() => onClose(reason ?? '')),
      });
      line.cut = (): void => {
        isCut = true;
        connection.closed();
        onClose('');
      };
      down(onOpen);
      return { send: (text) => up(() => connection.receive(text), text), close: () => up(() => connection.closed()) };
    };
  }
}

type Pipe = (run: () => void, text?: string) => void;
