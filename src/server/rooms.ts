// Joins the relay of oraksil/net to WebSockets at /api/rooms.
import { randomInt } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { RELAY_UPDATE_MS, Relay } from '../net/relay/relay.ts';
import { addressOf, perMinute } from './callers.ts';
import type { Limits } from './limits.ts';

/** Rooms are updated in this many groups, one after another. All at once, their pings and flushes would hold up the inputs behind them. */
const ROOM_GROUPS = 10;

/** The closing code of a refusal. Codes from 4000 are free for applications. */
const REFUSED = 4000;

export interface RoomsOptions {
  readonly limits: Limits;
  readonly allowedOrigins: readonly string[];
  readonly trustsProxy: boolean;
  log(line: string): void;
}

export interface Rooms {
  /** Answers a request to open a WebSocket. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void>;
  close(): void;
}

/** A browser lets any page open a WebSocket to any server, so the server must look at where the page came from. */
function isFromOurPage({ headers: { origin, host } }: IncomingMessage, allowedOrigins: readonly string[]): boolean {
  return (
    origin === undefined || allowedOrigins.includes(origin) || (URL.canParse(origin) && new URL(origin).host === host)
  );
}

export function openRooms({ limits, allowedOrigins, trustsProxy, log }: RoomsOptions): Rooms {
  const relay = new Relay({ limits, now: () => performance.now(), random: () => randomInt(2 ** 32) });
  const server = new WebSocketServer({ noServer: true, maxPayload: limits.largestMessage, autoPong: false });
  let turn = 0;
  const timer = setInterval(() => relay.update(turn++ % ROOM_GROUPS, ROOM_GROUPS), RELAY_UPDATE_MS / ROOM_GROUPS);
  const countJoin = perMinute(limits.joinsPerAddress);
  const openByAddress = new Map<string, number>();

  const count = (address: string, change: number): number => {
    const open = (openByAddress.get(address) ?? 0) + change;
    if (open > 0) openByAddress.set(address, open);
    else openByAddress.delete(address);
    return open;
  };
  const connect = (webSocket: WebSocket, code: string): void => {
    const connection = relay.connect(code, {
      get bufferedAmount(): number {
        return webSocket.bufferedAmount;
      },
      send: (text) => webSocket.send(text),
      close: (reason) => (reason ? webSocket.close(REFUSED, reason) : webSocket.terminate()),
    });
    webSocket.on('message', (data) => connection.receive(String(data)));
    // After an error, such as a message that is too large, ws closes the socket itself.
    for (const type of ['error', 'close']) webSocket.on(type, () => connection.closed());
  };
  const refusalOf = async (request: IncomingMessage, address: string, path: string): Promise<string | undefined> => {
    if (path !== '/api/rooms') return '404 Not Found';
    if (!isFromOurPage(request, allowedOrigins)) return '403 Forbidden';
    const isAllowed = await countJoin(address).then(
      () => count(address, 0) <= limits.connectionsPerAddress,
      () => false,
    );
    return isAllowed ? undefined : '429 Too Many Requests';
  };

  return {
    async upgrade(request, socket, head): Promise<void> {
      const [path = '', query] = request.url?.split('?') ?? [];
      const address = addressOf(request, trustsProxy);
      count(address, 1);
      socket.on('error', () => socket.destroy()).on('close', () => count(address, -1));
      const refusal = await refusalOf(request, address, path);
      // A room's code lets anyone in, so it stays out of the log.
      log(`${request.method} ${path.slice(0, 200)} ${refusal?.slice(0, 3) ?? 'WebSocket'}`);
      if (refusal) socket.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      else
        server.handleUpgrade(request, socket, head, (webSocket) =>
          connect(webSocket, new URLSearchParams(query).get('room') ?? ''),
        );
    },
    close(): void {
      clearInterval(timer);
      server.close();
      for (const webSocket of server.clients) webSocket.terminate();
    },
  };
}
